package org.verdure.fields.internal.water;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.verdure.api.field.Lattice;
import org.verdure.fields.internal.grid.IntList;
import org.verdure.fields.internal.grid.Neighbours;

/**
 * The basins that hold water. Most pits in surveyed heights are errors, above all where a gorge is narrower than a
 * cell, so a lake must be broad and deep, and have a catchment that could keep it full. On coarse cells it must also have the level floor that a survey of water shows.
 *
 * @param levels the water's surface in and beside each lake, and well under the ground elsewhere
 */
public record Lakes(int count, float[] levels) {
    private static final double FREEBOARD_METRES = 0.05;
    private static final double MIN_SQUARE_METRES = 2_500;
    private static final double MIN_MEAN_DEPTH_METRES = 0.75;
    private static final int MIN_OPEN_WATER_POINTS = 24;
    private static final int OPEN_WATER_REACH = 3;
    private static final double MIN_CATCHMENT_RATIO = 4;
    private static final double GORGE_METRES = 20;
    private static final double LEVEL_FLOOR_METRES = 0.6;
    private static final double SURVEYED_DEPTH_METRES = 2;

    /** Null if there are none. */
    static @Nullable Lakes find(Lattice lattice, float[] heights, Flow flow, @Nullable Sea sea) {
        Neighbours neighbours = new Neighbours(lattice);
        FilledSurface surface = flow.surface();
        boolean[] seen = new boolean[lattice.size()];
        IntList basin = new IntList();
        float[] levels = null;
        int count = 0;
        for (int start = 0; start < seen.length; start++) {
            if (seen[start] || !surface.isFilled(start)) {
                continue;
            }
            double level = trace(start, surface, neighbours, seen, basin) - FREEBOARD_METRES;
            if (lattice.cellMetres() > GORGE_METRES && basin.size() >= MIN_OPEN_WATER_POINTS) {
                level = Math.min(level, surveyedLevel(basin, heights));
            }
            if (holdsWater(basin, level, lattice, heights, flow)) {
                if (levels == null) {
                    levels = underground(lattice, heights, sea);
                }
                pour(basin, (float) level, neighbours, heights, levels);
                count++;
            }
        }
        return levels == null ? null : new Lakes(count, levels);
    }

    /** Lists the filled points that connect to one, and returns the level in metres at which they spill. */
    private static double trace(
            int start, FilledSurface surface, Neighbours neighbours, boolean[] seen, IntList basin) {
        basin.clear();
        basin.add(start);
        seen[start] = true;
        int spill = Integer.MAX_VALUE;
        for (int position = 0; position < basin.size(); position++) {
            int index = basin.get(position);
            spill = Math.min(spill, surface.levels()[index]);
            for (int direction = 0; direction < Neighbours.COUNT; direction++) {
                int neighbour = index + neighbours.offset(direction);
                if (!seen[neighbour] && surface.isFilled(neighbour)) {
                    seen[neighbour] = true;
                    basin.add(neighbour);
                }
            }
        }
        return spill / FilledSurface.STEPS_PER_METRE;
    }

    /** A little above the basin's floor if most of that is level, and otherwise too low for any water. */
    private static double surveyedLevel(IntList basin, float[] heights) {
        double[] floor = IntStream.range(0, basin.size())
                .mapToDouble(position -> heights[basin.get(position)])
                .sorted()
                .toArray();
        int half = floor.length / 2;
        for (int low = 0; low < half; low++) {
            if (floor[low + half] - floor[low] < LEVEL_FLOOR_METRES) {
                return floor[low + half] + SURVEYED_DEPTH_METRES;
            }
        }
        return Double.NEGATIVE_INFINITY;
    }

    private static boolean holdsWater(IntList basin, double level, Lattice lattice, float[] heights, Flow flow) {
        int wet = 0;
        int open = 0;
        long catchment = 0;
        double depthSum = 0;
        for (int position = 0; position < basin.size(); position++) {
            int index = basin.get(position);
            if (!flow.surface().isFilled(flow.downstream(index))) {
                catchment += flow.catchmentCells(index);
            }
            if (heights[index] < level) {
                wet++;
                depthSum += level - heights[index];
                open += open < MIN_OPEN_WATER_POINTS && isOpenWater(index, level, lattice, heights) ? 1 : 0;
            }
        }
        return open >= MIN_OPEN_WATER_POINTS
                && wet * lattice.cellX() * lattice.cellZ() >= MIN_SQUARE_METRES
                && depthSum >= wet * MIN_MEAN_DEPTH_METRES
                && (double) catchment >= wet * MIN_CATCHMENT_RATIO;
    }

    private static boolean isOpenWater(int index, double level, Lattice lattice, float[] heights) {
        for (int down = -OPEN_WATER_REACH; down <= OPEN_WATER_REACH; down++) {
            for (int across = -OPEN_WATER_REACH; across <= OPEN_WATER_REACH; across++) {
                int other = index + down * lattice.columns() + across;
                if (other < 0 || other >= heights.length || heights[other] >= level) {
                    return false;
                }
            }
        }
        return true;
    }

    private static float[] underground(Lattice lattice, float[] heights, @Nullable Sea sea) {
        float[] levels = new float[heights.length];
        double drop = Math.max(Ground.DRY_METRES, lattice.cellMetres());
        double ceiling = sea == null ? Double.POSITIVE_INFINITY : sea.level() - drop;
        for (int index = 0; index < levels.length; index++) {
            levels[index] = (float) Math.min(ceiling, heights[index] - drop);
        }
        return levels;
    }

    /** The surface stays level for one point into the bank, so that the ground itself draws the shore. */
    private static void pour(IntList basin, float level, Neighbours neighbours, float[] heights, float[] levels) {
        for (int position = 0; position < basin.size(); position++) {
            int index = basin.get(position);
            levels[index] = level;
            for (int direction = 0; direction < Neighbours.COUNT; direction++) {
                int neighbour = index + neighbours.offset(direction);
                if (heights[neighbour] >= level) {
                    levels[neighbour] = level;
                }
            }
        }
    }
}
