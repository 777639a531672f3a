package org.verdure.fields.internal.water;

import org.jspecify.annotations.Nullable;
import org.verdure.api.field.Lattice;
import org.verdure.fields.internal.grid.IntList;
import org.verdure.fields.internal.grid.Neighbours;
import org.verdure.fields.internal.grid.PointHeap;
import org.verdure.fields.internal.grid.Window;

/**
 * The ground with its pits filled, so that every point drains to the edge or the sea. In whole steps of 1/65,536 m, a
 * point's level is the greater of its own height and one step above its lowest neighbour's level. That rule has one
 * solution, so a repair after an edit and a fresh flood agree exactly.
 */
final class FilledSurface {
    static final double STEPS_PER_METRE = 65_536;
    private static final int UNKNOWN = Integer.MAX_VALUE - 1;

    private final Lattice lattice;
    private final Neighbours neighbours;
    private final float[] heights;
    private final boolean[] outlet;
    private final int[] levels;

    private FilledSurface(Lattice lattice, float[] heights, boolean[] outlet, int[] levels) {
        this.lattice = lattice;
        this.neighbours = new Neighbours(lattice);
        this.heights = heights;
        this.outlet = outlet;
        this.levels = levels;
    }

    static FilledSurface flood(Lattice lattice, float[] heights, @Nullable Sea sea) {
        FilledSurface surface =
                new FilledSurface(lattice, heights, new boolean[lattice.size()], new int[lattice.size()]);
        surface.markOutlets(sea, Window.all(lattice));
        surface.riseFromOutlets();
        return surface;
    }

    /** The surface after an edit. Adds to {@code changed} each point whose level or role may differ. */
    FilledSurface repaired(float[] newHeights, @Nullable Sea sea, Window edited, IntList changed) {
        FilledSurface surface = new FilledSurface(lattice, newHeights, outlet.clone(), levels.clone());
        surface.markOutlets(sea, edited);
        PointHeap unsettled = new PointHeap();
        for (int row = edited.fromRow(); row < edited.toRow(); row++) {
            for (int column = edited.fromColumn(); column < edited.toColumn(); column++) {
                int index = row * lattice.columns() + column;
                surface.queueIfUnsettled(index, unsettled);
                if (outlet[index] != surface.outlet[index]) {
                    changed.add(index);
                }
            }
        }
        surface.settle(unsettled, changed);
        return surface;
    }

    /** Shared: never write to it. */
    int[] levels() {
        return levels;
    }

    /** Whether water leaves the terrain here. All other points have eight neighbours. */
    boolean isOutlet(int index) {
        return outlet[index];
    }

    boolean isFilled(int index) {
        return levels[index] > ground(index);
    }

    private int ground(int index) {
        return (int) (heights[index] * STEPS_PER_METRE);
    }

    private void markOutlets(@Nullable Sea sea, Window window) {
        for (int row = window.fromRow(); row < window.toRow(); row++) {
            boolean edgeRow = row == 0 || row == lattice.rows() - 1;
            for (int column = window.fromColumn(); column < window.toColumn(); column++) {
                int index = row * lattice.columns() + column;
                outlet[index] =
                        edgeRow || column == 0 || column == lattice.columns() - 1 || (sea != null && sea.covers(index));
            }
        }
    }

    /** Priority flood. Slopes above settled ground need no ordering, so only the rims of pits pass through the heap. */
    private void riseFromOutlets() {
        for (int index = 0; index < levels.length; index++) {
            levels[index] = outlet[index] ? ground(index) : UNKNOWN;
        }
        PointHeap rims = new PointHeap();
        for (int index = 0; index < levels.length; index++) {
            if (outlet[index] && bordersUnknown(index)) {
                rims.add(levels[index], index);
            }
        }
        IntList pit = new IntList();
        IntList slope = new IntList();
        int next = 0;
        while (next < pit.size() || !rims.isEmpty()) {
            boolean inPit = next < pit.size() && (rims.isEmpty() || levels[pit.get(next)] <= rims.leastKey());
            int index = inPit ? pit.get(next++) : rims.removeLeast();
            if (next == pit.size()) {
                pit.clear();
                next = 0;
            }
            spill(index, pit, slope);
            climb(slope, rims);
        }
    }

    private void spill(int index, IntList pit, IntList slope) {
        int above = levels[index] + 1;
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            int neighbour = index + neighbours.offset(direction);
            if (isUnknown(neighbour)) {
                int ground = ground(neighbour);
                levels[neighbour] = Math.max(ground, above);
                (ground < above ? pit : slope).add(neighbour);
            }
        }
    }

    private void climb(IntList slope, PointHeap rims) {
        int suspects = 0;
        for (int position = 0; position < slope.size(); position++) {
            int index = slope.get(position);
            int level = levels[index];
            boolean abovePit = false;
            for (int direction = 0; direction < Neighbours.COUNT; direction++) {
                int neighbour = index + neighbours.offset(direction);
                if (levels[neighbour] == UNKNOWN) {
                    int ground = ground(neighbour);
                    if (ground > level) {
                        levels[neighbour] = ground;
                        slope.add(neighbour);
                    } else {
                        abovePit = true;
                    }
                }
            }
            if (abovePit) {
                slope.set(suspects++, index);
            }
        }
        for (int position = 0; position < suspects; position++) {
            if (bordersUnknown(slope.get(position))) {
                rims.add(levels[slope.get(position)], slope.get(position));
            }
        }
        slope.clear();
    }

    private boolean bordersUnknown(int index) {
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            if (isUnknown(index + neighbours.offset(direction))) {
                return true;
            }
        }
        return false;
    }

    /** An offset that wraps round a row's end lands on the opposite edge, which is never unknown. */
    private boolean isUnknown(int index) {
        return index >= 0 && index < levels.length && levels[index] == UNKNOWN;
    }

    /** Lowest first, a point that breaks the rule is lowered to it, or else forgotten so that it can rise. */
    private void settle(PointHeap unsettled, IntList changed) {
        while (!unsettled.isEmpty()) {
            int key = unsettled.leastKey();
            int index = unsettled.removeLeast();
            int required = requiredLevel(index);
            if (levels[index] == required || Math.min(levels[index], required) != key) {
                continue;
            }
            levels[index] = levels[index] > required ? required : UNKNOWN;
            changed.add(index);
            queueIfUnsettled(index, unsettled);
            for (int direction = 0; direction < Neighbours.COUNT; direction++) {
                int neighbour = neighbours.of(index, direction);
                if (neighbour >= 0) {
                    queueIfUnsettled(neighbour, unsettled);
                }
            }
        }
    }

    private void queueIfUnsettled(int index, PointHeap unsettled) {
        int required = requiredLevel(index);
        if (levels[index] != required) {
            unsettled.add(Math.min(levels[index], required), index);
        }
    }

    private int requiredLevel(int index) {
        if (outlet[index]) {
            return ground(index);
        }
        int lowest = UNKNOWN - 1;
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            lowest = Math.min(lowest, levels[index + neighbours.offset(direction)]);
        }
        return Math.max(ground(index), lowest + 1);
    }
}
