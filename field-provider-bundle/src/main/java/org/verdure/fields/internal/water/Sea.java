package org.verdure.fields.internal.water;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.verdure.api.Workers;
import org.verdure.api.field.Landscape;
import org.verdure.api.field.Lattice;
import org.verdure.fields.internal.grid.DistanceTransform;
import org.verdure.fields.internal.grid.IntList;
import org.verdure.fields.internal.grid.Neighbours;
import org.verdure.fields.internal.grid.Window;

/**
 * The water at sea level that connects to the terrain's edge.
 *
 * @param coastMetres distance to the shore, positive on land
 * @param shelfMetres how far the bed lies under the given heights, if they stop at the surface
 */
public record Sea(double level, float[] coastMetres, float @Nullable [] shelfMetres) {
    /** A surveyed surface is level only to within rounding. */
    private static final double SURFACE_TOLERANCE_METRES = 0.01;

    private static final double SHELF_GRADIENT = 1.0 / 12;
    private static final double SHELF_LIMIT_METRES = 80;

    /** Null if the landscape has no sea, or no water reaches the edge. */
    public static @Nullable Sea find(Lattice lattice, float[] heights, Landscape landscape, Workers workers) {
        if (landscape.seaLevel().isEmpty()) {
            return null;
        }
        Neighbours neighbours = new Neighbours(lattice);
        boolean[] wet = new boolean[lattice.size()];
        if (!flood(lattice, heights, floodLevel(landscape), wet)) {
            return null;
        }
        if (landscape.shelvesSea()) {
            drownRipples(lattice, neighbours, heights, floodLevel(landscape), wet);
        }
        float[] coast = DistanceTransform.metresTo(
                index -> wet[index] && touchesLand(wet, index, lattice.columns()), lattice, workers);
        float halfCell = (float) Math.min(lattice.cellX(), lattice.cellZ()) / 2;
        for (int index = 0; index < coast.length; index++) {
            coast[index] = wet[index] ? -coast[index] - halfCell : coast[index] - halfCell;
        }
        double level = landscape.seaLevel().getAsDouble();
        return new Sea(level, coast, landscape.shelvesSea() ? shelf(lattice, neighbours, heights, coast, level) : null);
    }

    /** Whether an edit can have moved the shore or the shelf. */
    static boolean isTouched(Lattice lattice, float[] before, float[] after, Window edited, Landscape landscape) {
        if (landscape.seaLevel().isEmpty()) {
            return false;
        }
        double level = floodLevel(landscape);
        Window near = edited.grown(2, lattice);
        for (int row = near.fromRow(); row < near.toRow(); row++) {
            for (int column = near.fromColumn(); column < near.toColumn(); column++) {
                int index = row * lattice.columns() + column;
                boolean low = after[index] <= level;
                if (low != (before[index] <= level) || (low && landscape.shelvesSea())) {
                    return true;
                }
            }
        }
        return false;
    }

    public boolean covers(int index) {
        return coastMetres[index] < 0;
    }

    private static double floodLevel(Landscape landscape) {
        return landscape.seaLevel().orElseThrow() + (landscape.shelvesSea() ? SURFACE_TOLERANCE_METRES : 0);
    }

    /** Fills run by run from every low point of the edge, and returns whether there was one. */
    private static boolean flood(Lattice lattice, float[] heights, double level, boolean[] wet) {
        int columns = lattice.columns();
        IntList open = new IntList();
        for (int row = 0; row < lattice.rows(); row++) {
            int step = row == 0 || row == lattice.rows() - 1 ? 1 : columns - 1;
            for (int index = row * columns; index < (row + 1) * columns; index += step) {
                if (heights[index] <= level) {
                    open.add(index);
                }
            }
        }
        boolean found = !open.isEmpty();
        while (!open.isEmpty()) {
            int west = open.removeLast();
            if (wet[west]) {
                continue;
            }
            int rowStart = west - west % columns;
            int east = west;
            while (west > rowStart && heights[west - 1] <= level) {
                west--;
            }
            while (east < rowStart + columns && heights[east] <= level) {
                east++;
            }
            Arrays.fill(wet, west, east, true);
            for (int shift = -columns; shift <= columns; shift += 2 * columns) {
                boolean inRun = false;
                for (int index = Math.max(0, west + shift); index < Math.min(wet.length, east + shift); index++) {
                    boolean low = !wet[index] && heights[index] <= level;
                    if (low && !inRun) {
                        open.add(index);
                    }
                    inRun = low;
                }
            }
        }
        return found;
    }

    /** Cubic resampling leaves specks a few centimetres high off a steep coast. They are not islets. */
    private static void drownRipples(
            Lattice lattice, Neighbours neighbours, float[] heights, double level, boolean[] wet) {
        double ripple = level + Math.min(1, SHELF_GRADIENT * Math.min(lattice.cellX(), lattice.cellZ()) / 2);
        IntList specks = new IntList();
        for (int index = 0; index < wet.length; index++) {
            if (!wet[index] && heights[index] < ripple && !neighbours.isOnEdge(index)) {
                int wetAround = 0;
                for (int direction = 0; direction < Neighbours.COUNT; direction++) {
                    wetAround += wet[index + neighbours.offset(direction)] ? 1 : 0;
                }
                if (wetAround > Neighbours.COUNT / 2) {
                    specks.add(index);
                }
            }
        }
        while (!specks.isEmpty()) {
            wet[specks.removeLast()] = true;
        }
    }

    private static boolean touchesLand(boolean[] wet, int index, int columns) {
        int column = index % columns;
        return (column > 0 && !wet[index - 1])
                || (column < columns - 1 && !wet[index + 1])
                || (index >= columns && !wet[index - columns])
                || (index + columns < wet.length && !wet[index + columns]);
    }

    /**
     * Deepens with distance from the shore. Beside the land it mirrors the land's height, which puts the waterline
     * midway between a wet point and a dry one and gives steep coasts deep water; that depth then fades seawards.
     */
    private static float[] shelf(Lattice lattice, Neighbours neighbours, float[] heights, float[] coast, double level) {
        float[] shelf = new float[coast.length];
        for (int index = 0; index < shelf.length; index++) {
            if (coast[index] < 0) {
                double depth = -coast[index] * SHELF_GRADIENT;
                shelf[index] = (float) (depth / (1 + depth / SHELF_LIMIT_METRES));
                if (coast[index] > -2 * lattice.cellMetres()) {
                    shelf[index] = Math.max(shelf[index], meanLandAround(index, neighbours, heights, coast, level));
                }
            }
        }
        for (int pass = 0; pass < 2; pass++) {
            for (int step = 0; step < shelf.length; step++) {
                int index = pass == 0 ? step : shelf.length - 1 - step;
                if (coast[index] < 0 && coast[index] > -40 * lattice.cellMetres() && !neighbours.isOnEdge(index)) {
                    for (int direction = 4 * pass; direction < 4 * pass + 4; direction++) {
                        float kept = 1 - 0.1f * neighbours.metres(direction) / (float) lattice.cellMetres();
                        shelf[index] = Math.max(shelf[index], kept * shelf[index + neighbours.offset(direction)]);
                    }
                }
            }
        }
        return shelf;
    }

    private static float meanLandAround(
            int index, Neighbours neighbours, float[] heights, float[] coast, double level) {
        double sum = 0;
        int count = 0;
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            int neighbour = neighbours.of(index, direction);
            if (neighbour >= 0 && coast[neighbour] > 0) {
                sum += heights[neighbour] - level;
                count++;
            }
        }
        return (float) (sum / Math.max(1, count));
    }
}
