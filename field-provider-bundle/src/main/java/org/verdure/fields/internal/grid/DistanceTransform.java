package org.verdure.fields.internal.grid;

import java.util.function.IntPredicate;
import org.verdure.api.Workers;
import org.verdure.api.field.Lattice;

/** Exact Euclidean distance in linear time: down the columns, then the lower envelope of parabolas along each row. */
public final class DistanceTransform {
    private static final float FAR_METRES = 1e7f;

    private DistanceTransform() {}

    /** Metres from each point to the nearest seed. */
    public static float[] metresTo(IntPredicate isSeed, Lattice lattice, Workers workers) {
        int columns = lattice.columns();
        float[] metres = new float[lattice.size()];
        Rows.forEach(Window.all(lattice), workers, row -> {
            for (int index = row * columns; index < (row + 1) * columns; index++) {
                metres[index] = isSeed.test(index) ? 0 : FAR_METRES;
            }
        });
        float step = (float) lattice.cellZ();
        for (int index = columns; index < metres.length; index++) {
            metres[index] = Math.min(metres[index], metres[index - columns] + step);
        }
        for (int index = metres.length - columns - 1; index >= 0; index--) {
            metres[index] = Math.min(metres[index], metres[index + columns] + step);
        }
        Rows.forEach(Window.all(lattice), workers, row -> alongRow(metres, row * columns, columns, lattice.cellX()));
        return metres;
    }

    private static void alongRow(float[] metres, int start, int columns, double cell) {
        int[] apex = new int[columns];
        double[] squared = new double[columns];
        double[] winsFrom = new double[columns];
        int top = -1;
        for (int column = 0; column < columns; column++) {
            double cells = metres[start + column] / cell;
            squared[column] = cells * cells;
            double crossing = Double.NEGATIVE_INFINITY;
            for (; top >= 0; top--) {
                int rival = apex[top];
                crossing = ((squared[column] - squared[rival]) / (column - rival) + column + rival) / 2;
                if (crossing > winsFrom[top]) {
                    break;
                }
            }
            apex[++top] = column;
            winsFrom[top] = crossing;
        }
        for (int column = columns - 1; column >= 0; column--) {
            while (winsFrom[top] > column) {
                top--;
            }
            double across = column - apex[top];
            metres[start + column] = (float) (cell * Math.sqrt(across * across + squared[apex[top]]));
        }
    }
}
