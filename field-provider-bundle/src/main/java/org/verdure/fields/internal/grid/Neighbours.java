package org.verdure.fields.internal.grid;

import org.verdure.api.field.Lattice;

/** The eight points around a lattice point. Directions {@code d} and {@code 7 - d} are opposite. */
public final class Neighbours {
    public static final int COUNT = 8;

    private final Lattice lattice;
    private final int[] offsets = new int[COUNT];
    private final float[] metres = new float[COUNT];

    public Neighbours(Lattice lattice) {
        this.lattice = lattice;
        for (int direction = 0; direction < COUNT; direction++) {
            offsets[direction] = rowStep(direction) * lattice.columns() + columnStep(direction);
            double east = columnStep(direction) * lattice.cellX();
            double south = rowStep(direction) * lattice.cellZ();
            metres[direction] = (float) Math.sqrt(east * east + south * south);
        }
    }

    public static int columnStep(int direction) {
        return (direction < 4 ? direction : direction + 1) % 3 - 1;
    }

    public static int rowStep(int direction) {
        return (direction < 4 ? direction : direction + 1) / 3 - 1;
    }

    /** What to add to an index, for a point that is not on the edge. */
    public int offset(int direction) {
        return offsets[direction];
    }

    public float metres(int direction) {
        return metres[direction];
    }

    public boolean isOnEdge(int index) {
        int column = index % lattice.columns();
        return column == 0
                || column == lattice.columns() - 1
                || index < lattice.columns()
                || index >= lattice.size() - lattice.columns();
    }

    /** A neighbour's index, or -1 beyond the edge. */
    public int of(int index, int direction) {
        int column = index % lattice.columns() + columnStep(direction);
        int neighbour = index + offsets[direction];
        return column < 0 || column >= lattice.columns() || neighbour < 0 || neighbour >= lattice.size()
                ? -1
                : neighbour;
    }
}
