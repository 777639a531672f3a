package org.verdure.fields.internal.water;

import org.jspecify.annotations.Nullable;
import org.verdure.api.field.Lattice;
import org.verdure.fields.internal.grid.Area;
import org.verdure.fields.internal.grid.FloatGrid;
import org.verdure.fields.internal.grid.Neighbours;
import org.verdure.fields.internal.grid.Window;

/**
 * A bed for a sea of which only the surface is known. It deepens with distance from the shore. Beside the land it mirrors
 * the land's height, which puts the waterline midway between a wet point and a dry one and gives steep coasts deep water;
 * that depth then fades seawards.
 */
final class Shelf {
    static final double GRADIENT = 1.0 / 12;

    private static final double LIMIT_METRES = 80;
    private static final int INSHORE_CELLS = 40;
    private static final float FADE_PER_CELL = 0.1f;

    /** No depth that fades is more than this many times the least, so it is spent within {@link #FADE_CELLS}. */
    private static final int GREATEST_RATIO = 256;

    private static final int FADE_CELLS = 54;

    private final Lattice lattice;
    private final Neighbours neighbours;
    private final FloatGrid heights;
    private final FloatGrid coast;
    private final double level;

    Shelf(Lattice lattice, FloatGrid heights, FloatGrid coast, double level) {
        this.lattice = lattice;
        this.neighbours = new Neighbours(lattice);
        this.heights = heights;
        this.coast = coast;
        this.level = level;
    }

    /** Metres of bed under the surface. Heights differ from those of {@code earlier} only within {@code edited}. */
    FloatGrid after(@Nullable FloatGrid earlier, Area edited) {
        if (earlier == null) {
            return new FloatGrid(lattice, within(Window.all(lattice)));
        }
        Area causes = new Area(lattice).add(coast.changed().bounds());
        edited.forEach(index -> {
            if (Math.abs(coast.get(index)) < 2 * lattice.cellMetres()) {
                causes.add(index);
            }
        });
        Window reach = causes.bounds().grown(FADE_CELLS + 1, lattice);
        Window context = reach.grown(FADE_CELLS + 1, lattice);
        float[] depths = within(context);
        FloatGrid shelf = FloatGrid.after(earlier, lattice);
        for (int row = reach.fromRow(); row < reach.toRow(); row++) {
            int at = (row - context.fromRow()) * context.width() + reach.fromColumn() - context.fromColumn();
            shelf.write(row * lattice.columns() + reach.fromColumn(), depths, at, reach.width());
        }
        return shelf;
    }

    /** Row by row. Nothing fades in from outside the window. */
    private float[] within(Window window) {
        float[] depths = new float[window.width() * window.depth()];
        for (int row = 0; row < window.depth(); row++) {
            int start = (window.fromRow() + row) * lattice.columns() + window.fromColumn();
            for (int column = 0; column < window.width(); column++) {
                if (coast.get(start + column) < 0) {
                    depths[row * window.width() + column] = unfaded(start + column);
                }
            }
        }
        for (int row = 1; row < window.depth() - 1; row++) {
            fadeAlong(window, row, 1, depths);
        }
        for (int row = window.depth() - 2; row > 0; row--) {
            fadeAlong(window, row, -1, depths);
        }
        return depths;
    }

    /** Carries depths on from the row before and the point before, going east and south or else west and north. */
    private void fadeAlong(Window window, int row, int step, float[] depths) {
        int width = window.width();
        int start = (window.fromRow() + row) * lattice.columns() + window.fromColumn();
        double inshore = -INSHORE_CELLS * lattice.shortMetres();
        for (int column = step > 0 ? 1 : width - 2; column > 0 && column < width - 1; column += step) {
            float metres = coast.get(start + column);
            if (metres < 0 && metres > inshore) {
                int at = row * width + column;
                int before = at - step * width;
                float straight = (1 - FADE_PER_CELL) * Math.max(depths[at - step], depths[before]);
                float slanted = (1 - 1.414f * FADE_PER_CELL) * Math.max(depths[before - 1], depths[before + 1]);
                depths[at] = Math.max(depths[at], Math.max(straight, slanted));
            }
        }
    }

    private float unfaded(int index) {
        double offshore = -coast.get(index);
        double depth = shelving(offshore);
        if (offshore < 2 * lattice.cellMetres()) {
            double deepest = GREATEST_RATIO * shelving(lattice.shortMetres() / 2);
            depth = Math.max(depth, Math.min(deepest, meanLandAround(index)));
        }
        return (float) depth;
    }

    private static double shelving(double offshoreMetres) {
        double depth = offshoreMetres * GRADIENT;
        return depth / (1 + depth / LIMIT_METRES);
    }

    private double meanLandAround(int index) {
        double sum = 0;
        int count = 0;
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            int neighbour = neighbours.of(index, direction);
            if (neighbour >= 0 && coast.get(neighbour) > 0) {
                sum += heights.get(neighbour) - level;
                count++;
            }
        }
        return sum / Math.max(1, count);
    }
}
