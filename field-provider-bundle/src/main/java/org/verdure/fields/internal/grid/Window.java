package org.verdure.fields.internal.grid;

import java.util.Arrays;
import org.verdure.api.field.Lattice;
import org.verdure.api.math.Region;

/** A half-open rectangle of lattice points. */
public record Window(int fromColumn, int fromRow, int toColumn, int toRow) {
    public static final Window NONE = new Window(0, 0, 0, 0);

    public static Window all(Lattice lattice) {
        return new Window(0, 0, lattice.columns(), lattice.rows());
    }

    /** Every point within a cell of the region. */
    public static Window around(Region region, Lattice lattice) {
        return new Window(
                (int) lattice.column(region.minX()),
                (int) lattice.row(region.minZ()),
                (int) Math.ceil(lattice.column(region.maxX())) + 1,
                (int) Math.ceil(lattice.row(region.maxZ())) + 1);
    }

    /** Holds every point at which two grids differ. */
    public static Window differing(float[] before, float[] after, Lattice lattice) {
        Window changed = NONE;
        for (int row = 0; row < lattice.rows(); row++) {
            int start = row * lattice.columns();
            int end = start + lattice.columns();
            int first = Arrays.mismatch(before, start, end, after, start, end);
            if (first >= 0) {
                while (Float.compare(before[end - 1], after[end - 1]) == 0) {
                    end--;
                }
                changed = changed.union(new Window(first, row, end - start, row + 1));
            }
        }
        return changed;
    }

    public boolean isEmpty() {
        return fromColumn >= toColumn || fromRow >= toRow;
    }

    public Window union(Window other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        return new Window(
                Math.min(fromColumn, other.fromColumn),
                Math.min(fromRow, other.fromRow),
                Math.max(toColumn, other.toColumn),
                Math.max(toRow, other.toRow));
    }

    /** With one more point. */
    public Window including(int index, Lattice lattice) {
        int column = index % lattice.columns();
        int row = index / lattice.columns();
        return union(new Window(column, row, column + 1, row + 1));
    }

    public Window grown(int points, Lattice lattice) {
        return swept(points, points, lattice).swept(-points, -points, lattice);
    }

    /** Everything that the window passes over as it moves by an offset, within the lattice. */
    public Window swept(int columns, int rows, Lattice lattice) {
        if (isEmpty()) {
            return NONE;
        }
        return new Window(
                Math.max(0, fromColumn + Math.min(0, columns)),
                Math.max(0, fromRow + Math.min(0, rows)),
                Math.min(lattice.columns(), toColumn + Math.max(0, columns)),
                Math.min(lattice.rows(), toRow + Math.max(0, rows)));
    }

    /** The ground within {@code halo} cells of the window's points. */
    public Region region(Lattice lattice, int halo) {
        return new Region(
                lattice.x(fromColumn - halo),
                lattice.z(fromRow - halo),
                lattice.x(toColumn - 1 + halo),
                lattice.z(toRow - 1 + halo));
    }
}
