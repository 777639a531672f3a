package org.verdure.fields.internal.water;

import org.jspecify.annotations.Nullable;
import org.verdure.api.Workers;
import org.verdure.api.field.Lattice;
import org.verdure.fields.internal.grid.Area;
import org.verdure.fields.internal.grid.ByteGrid;
import org.verdure.fields.internal.grid.FloatGrid;
import org.verdure.fields.internal.grid.IntGrid;
import org.verdure.fields.internal.grid.IntList;
import org.verdure.fields.internal.grid.Neighbours;
import org.verdure.fields.internal.grid.PointHeap;
import org.verdure.fields.internal.grid.Rows;
import org.verdure.fields.internal.grid.Window;

/**
 * Where rain runs over a filled surface, routed two ways. Spread over all lower neighbours by gradient and contour
 * length (Quinn's multiple flow), it measures wetness. Sent down the steepest alone, it gives rivers one course. Each
 * point sums its donors in a fixed order, so the result does not depend on the order in which points are visited.
 */
public final class Flow {
    private static final byte NOWHERE = -1;
    private static final byte DONE = -1;

    private final Lattice lattice;
    private final Neighbours neighbours;
    private final FilledSurface surface;
    private final IntGrid levels;
    private final float[] perMetre = new float[Neighbours.COUNT];
    private final float[] conductance = new float[Neighbours.COUNT];

    /** A point's upslope cells over the sum of its outgoing weights; zero at outlets. */
    private final FloatGrid shares;

    private final ByteGrid steepest;
    private final IntGrid catchments;
    private final Area changed;

    /** With an earlier flow, only what its surface's changes lead to is routed again. */
    Flow(Lattice lattice, FilledSurface surface, @Nullable Flow earlier, Workers workers) {
        this.lattice = lattice;
        this.neighbours = new Neighbours(lattice);
        this.surface = surface;
        levels = surface.levels();
        shares = FloatGrid.after(earlier == null ? null : earlier.shares, lattice);
        steepest = ByteGrid.after(earlier == null ? null : earlier.steepest, lattice);
        catchments = IntGrid.after(earlier == null ? null : earlier.catchments, lattice);
        changed = earlier == null ? Area.all(lattice) : new Area(lattice);
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            boolean diagonal = Neighbours.columnStep(direction) != 0 && Neighbours.rowStep(direction) != 0;
            perMetre[direction] = 1 / neighbours.metres(direction);
            conductance[direction] = (diagonal ? 0.354f : 0.5f) * perMetre[direction];
        }
        if (earlier == null) {
            route(workers);
        } else {
            reroute(earlier);
        }
    }

    /** {@code earlier} was over heights and a sea that differ from these only within {@code edited}. */
    public static Flow over(
            Lattice lattice,
            FloatGrid heights,
            @Nullable Sea sea,
            @Nullable Flow earlier,
            Area edited,
            Workers workers) {
        FilledSurface before = earlier == null ? null : earlier.surface;
        return new Flow(lattice, new FilledSurface(lattice, heights, sea, before, edited), earlier, workers);
    }

    private void route(Workers workers) {
        byte[] waiting = new byte[lattice.size()];
        Rows.forEach(Window.all(lattice), workers, row -> surveyRow(row, waiting));
        IntList ready = new IntList();
        for (int row = 0; row < lattice.rows(); row++) {
            descendFromRow(row, waiting, ready);
        }
    }

    /** Follows the flow downhill from the surface's changes for as long as it differs. */
    private void reroute(Flow earlier) {
        PointHeap highestFirst = new PointHeap();
        surface.changed().forEach(index -> {
            if (earlier.levels.get(index) != levels.get(index)
                    || earlier.surface.isOutlet(index) != surface.isOutlet(index)) {
                queue(index, highestFirst);
                queueAround(index, Integer.MAX_VALUE, highestFirst);
            }
        });
        while (!highestFirst.isEmpty()) {
            int index = highestFirst.removeLeast();
            steepest.set(index, steepestFrom(index));
            if (surface.isOutlet(index)) {
                shares.set(index, 0);
                catchments.set(index, 0);
            } else {
                gather(index);
            }
            if (shares.get(index) != earlier.shares.get(index)
                    || catchments.get(index) != earlier.catchments.get(index)
                    || steepest.get(index) != earlier.steepest.get(index)) {
                queueAround(index, levels.get(index), highestFirst);
            }
        }
    }

    /** The points that were routed anew. */
    public Area changed() {
        return changed;
    }

    /** Cells draining through a point by multiple flow, itself included. An edge reads the point inside it. */
    public float upslopeCells(int column, int row) {
        int inside = Math.max(1, Math.min(row, lattice.rows() - 2)) * lattice.columns()
                + Math.max(1, Math.min(column, lattice.columns() - 2));
        int level = levels.get(inside);
        float cells = 1;
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            int neighbour = inside + neighbours.offset(direction);
            cells +=
                    shares.get(neighbour) * conductance[direction] * (float) Math.max(0, levels.get(neighbour) - level);
        }
        return cells;
    }

    FilledSurface surface() {
        return surface;
    }

    /** Cells draining through a point by steepest descent; zero at outlets. */
    int catchmentCells(int index) {
        return catchments.get(index);
    }

    /** The next point by steepest descent, or -1 from an outlet. */
    int downstream(int index) {
        return steepest.get(index) == NOWHERE ? -1 : index + neighbours.offset(steepest.get(index));
    }

    private void surveyRow(int row, byte[] waiting) {
        for (int index = row * lattice.columns(); index < (row + 1) * lattice.columns(); index++) {
            steepest.set(index, steepestFrom(index));
            int donors = DONE;
            if (!surface.isOutlet(index)) {
                donors = 0;
                for (int direction = 0; direction < Neighbours.COUNT; direction++) {
                    int neighbour = index + neighbours.offset(direction);
                    donors += surface.isOutlet(neighbour) ? 0 : (levels.get(index) - levels.get(neighbour)) >>> 31;
                }
            }
            waiting[index] = (byte) donors;
        }
    }

    private void descendFromRow(int row, byte[] waiting, IntList ready) {
        for (int start = row * lattice.columns(); start < (row + 1) * lattice.columns(); start++) {
            if (waiting[start] == 0) {
                ready.add(start);
            }
            while (!ready.isEmpty()) {
                int index = ready.removeLast();
                waiting[index] = DONE;
                for (int lower = gather(index); lower != 0; lower &= lower - 1) {
                    int neighbour = index + neighbours.offset(Integer.numberOfTrailingZeros(lower));
                    // Points ahead of the scan are left to it, which keeps the walk through memory nearly linear.
                    if (--waiting[neighbour] == 0 && neighbour < start) {
                        ready.add(neighbour);
                    }
                }
            }
        }
    }

    private byte steepestFrom(int index) {
        byte best = NOWHERE;
        if (!surface.isOutlet(index)) {
            float bestGradient = 0;
            for (byte direction = 0; direction < Neighbours.COUNT; direction++) {
                float gradient = (float) (levels.get(index) - levels.get(index + neighbours.offset(direction)))
                        * perMetre[direction];
                if (gradient > bestGradient) {
                    bestGradient = gradient;
                    best = direction;
                }
            }
        }
        return best;
    }

    /** Sums a point's donors, and returns a bit for each direction that is downhill. */
    private int gather(int index) {
        int level = levels.get(index);
        float cells = 1;
        float outflow = 0;
        int catchment = 1;
        int lower = 0;
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            int neighbour = index + neighbours.offset(direction);
            int rise = levels.get(neighbour) - level;
            int downhill = rise >> 31;
            cells += shares.get(neighbour) * conductance[direction] * (float) (rise & ~downhill);
            outflow -= conductance[direction] * (float) (rise & downhill);
            int pointsHere = (((steepest.get(neighbour) & 0xff) ^ (7 - direction)) - 1) >> 31;
            // While rerouting, a neighbour that has sunk may still point here.
            catchment += catchments.get(neighbour) & pointsHere & (-rise >> 31);
            lower |= (downhill & 1) << direction;
        }
        shares.set(index, cells / outflow);
        catchments.set(index, catchment);
        return lower;
    }

    private void queueAround(int index, int below, PointHeap highestFirst) {
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            int neighbour = neighbours.of(index, direction);
            if (neighbour >= 0 && levels.get(neighbour) < below) {
                queue(neighbour, highestFirst);
            }
        }
    }

    /** Only lower points are queued once routing has begun, so none needs to come twice. */
    private void queue(int index, PointHeap highestFirst) {
        if (!changed.contains(index)) {
            changed.add(index);
            highestFirst.add(-levels.get(index), index);
        }
    }
}
