package org.verdure.fields.internal.water;

import org.jspecify.annotations.Nullable;
import org.verdure.api.Workers;
import org.verdure.api.field.Lattice;
import org.verdure.fields.internal.grid.Area;
import org.verdure.fields.internal.grid.ByteGrid;
import org.verdure.fields.internal.grid.FloatGrid;
import org.verdure.fields.internal.grid.IntGrid;
import org.verdure.fields.internal.grid.Neighbours;
import org.verdure.fields.internal.grid.PointHeap;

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
    private final FloatGrid heights;
    private final ByteGrid outlet;
    private final IntGrid levels;

    /** {@code earlier} was over heights and a sea that differ from these only within {@code edited}. */
    FilledSurface(Lattice lattice, FloatGrid heights, @Nullable Sea sea, @Nullable FilledSurface earlier, Area edited) {
        this.lattice = lattice;
        this.neighbours = new Neighbours(lattice);
        this.heights = heights;
        outlet = ByteGrid.after(earlier == null ? null : earlier.outlet, lattice);
        edited.forEachRun(Workers.CALLER, (row, from, to) -> markOutlets(sea, row, from, to));
        if (earlier == null) {
            levels = new IntGrid(lattice, new Flood(lattice, this::ground, outlet).rise());
        } else {
            levels = IntGrid.after(earlier.levels, lattice);
            PointHeap unsettled = new PointHeap();
            edited.forEach(index -> queueIfUnsettled(index, unsettled));
            settle(unsettled);
        }
    }

    /** The points whose level or role may differ from the revision before. */
    Area changed() {
        return levels.changed().union(outlet.changed());
    }

    /** Shared: never write to it. */
    IntGrid levels() {
        return levels;
    }

    /** Whether water leaves the terrain here. All other points have eight neighbours. */
    boolean isOutlet(int index) {
        return outlet.isSet(index);
    }

    boolean isFilled(int index) {
        return levels.get(index) > ground(index);
    }

    private int ground(int index) {
        return (int) (heights.get(index) * STEPS_PER_METRE);
    }

    private void markOutlets(@Nullable Sea sea, int row, int fromColumn, int toColumn) {
        boolean edgeRow = row == 0 || row == lattice.rows() - 1;
        for (int column = fromColumn; column < toColumn; column++) {
            int index = row * lattice.columns() + column;
            outlet.set(
                    index,
                    edgeRow || column == 0 || column == lattice.columns() - 1 || (sea != null && sea.covers(index)));
        }
    }

    /** Lowest first, a point that breaks the rule is lowered to it, or else forgotten so that it can rise. */
    private void settle(PointHeap unsettled) {
        while (!unsettled.isEmpty()) {
            int key = unsettled.leastKey();
            int index = unsettled.removeLeast();
            int required = requiredLevel(index);
            if (levels.get(index) == required || Math.min(levels.get(index), required) != key) {
                continue;
            }
            levels.set(index, levels.get(index) > required ? required : UNKNOWN);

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
        if (levels.get(index) != required) {
            unsettled.add(Math.min(levels.get(index), required), index);
        }
    }

    private int requiredLevel(int index) {
        if (outlet.isSet(index)) {
            return ground(index);
        }
        int lowest = UNKNOWN - 1;
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            lowest = Math.min(lowest, levels.get(index + neighbours.offset(direction)));
        }
        return Math.max(ground(index), lowest + 1);
    }
}
