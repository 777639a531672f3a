package org.verdure.fields.internal.water;

import org.verdure.api.Workers;
import org.verdure.api.field.Lattice;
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
    private final int[] levels;
    private final float[] perMetre = new float[Neighbours.COUNT];
    private final float[] conductance = new float[Neighbours.COUNT];

    /** A point's upslope cells over the sum of its outgoing weights; zero at outlets. */
    private final float[] shares;

    private final byte[] steepest;
    private final int[] catchments;
    private Window changed;

    private Flow(Lattice lattice, FilledSurface surface, float[] shares, byte[] steepest, int[] catchments) {
        this.lattice = lattice;
        this.neighbours = new Neighbours(lattice);
        this.surface = surface;
        this.levels = surface.levels();
        this.shares = shares;
        this.steepest = steepest;
        this.catchments = catchments;
        this.changed = Window.all(lattice);
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            boolean diagonal = Neighbours.columnStep(direction) != 0 && Neighbours.rowStep(direction) != 0;
            perMetre[direction] = 1 / neighbours.metres(direction);
            conductance[direction] = (diagonal ? 0.354f : 0.5f) * perMetre[direction];
        }
    }

    static Flow route(Lattice lattice, FilledSurface surface, Workers workers) {
        int size = lattice.size();
        Flow flow = new Flow(lattice, surface, new float[size], new byte[size], new int[size]);
        byte[] waiting = new byte[size];
        Rows.forEach(Window.all(lattice), workers, row -> flow.surveyRow(row, waiting));
        IntList ready = new IntList();
        for (int row = 0; row < lattice.rows(); row++) {
            flow.descendFromRow(row, waiting, ready);
        }
        return flow;
    }

    /** The flow over a repaired surface, followed downhill from the changed points for as long as it differs. */
    Flow rerouted(FilledSurface repaired, IntList points) {
        Flow flow = new Flow(lattice, repaired, shares.clone(), steepest.clone(), catchments.clone());
        flow.changed = Window.NONE;
        PointHeap highestFirst = new PointHeap();
        for (int position = 0; position < points.size(); position++) {
            int index = points.get(position);
            if (levels[index] != flow.levels[index] || surface.isOutlet(index) != repaired.isOutlet(index)) {
                highestFirst.add(-flow.levels[index], index);
                flow.queueAround(index, Integer.MAX_VALUE, highestFirst);
            }
        }
        for (int last = -1; !highestFirst.isEmpty(); ) {
            int index = highestFirst.removeLeast();
            if (index != last) {
                last = index;
                flow.changed = flow.changed.including(index, lattice);
                flow.shares[index] = 0;
                flow.catchments[index] = 0;
                flow.steepest[index] = flow.steepestFrom(index);
                if (!repaired.isOutlet(index)) {
                    flow.gather(index);
                }
                if (flow.shares[index] != shares[index]
                        || flow.catchments[index] != catchments[index]
                        || flow.steepest[index] != steepest[index]) {
                    flow.queueAround(index, flow.levels[index], highestFirst);
                }
            }
        }
        return flow;
    }

    /** The points that were routed anew. */
    public Window changed() {
        return changed;
    }

    /** Cells draining through a point by multiple flow, itself included. An edge reads the point inside it. */
    public float upslopeCells(int column, int row) {
        int inside = Math.max(1, Math.min(row, lattice.rows() - 2)) * lattice.columns()
                + Math.max(1, Math.min(column, lattice.columns() - 2));
        int level = levels[inside];
        float cells = 1;
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            int neighbour = inside + neighbours.offset(direction);
            cells += shares[neighbour] * conductance[direction] * (float) Math.max(0, levels[neighbour] - level);
        }
        return cells;
    }

    FilledSurface surface() {
        return surface;
    }

    /** Cells draining through a point by steepest descent; zero at outlets. */
    int catchmentCells(int index) {
        return catchments[index];
    }

    /** The next point by steepest descent, or -1 from an outlet. */
    int downstream(int index) {
        return steepest[index] == NOWHERE ? -1 : index + neighbours.offset(steepest[index]);
    }

    private void surveyRow(int row, byte[] waiting) {
        for (int index = row * lattice.columns(); index < (row + 1) * lattice.columns(); index++) {
            steepest[index] = steepestFrom(index);
            int donors = DONE;
            if (!surface.isOutlet(index)) {
                donors = 0;
                for (int direction = 0; direction < Neighbours.COUNT; direction++) {
                    int neighbour = index + neighbours.offset(direction);
                    donors += surface.isOutlet(neighbour) ? 0 : (levels[index] - levels[neighbour]) >>> 31;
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
                float gradient =
                        (float) (levels[index] - levels[index + neighbours.offset(direction)]) * perMetre[direction];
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
        int level = levels[index];
        float cells = 1;
        float outflow = 0;
        int catchment = 1;
        int lower = 0;
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            int neighbour = index + neighbours.offset(direction);
            int rise = levels[neighbour] - level;
            int downhill = rise >> 31;
            cells += shares[neighbour] * conductance[direction] * (float) (rise & ~downhill);
            outflow -= conductance[direction] * (float) (rise & downhill);
            int pointsHere = (((steepest[neighbour] & 0xff) ^ (7 - direction)) - 1) >> 31;
            // While rerouting, a neighbour that has sunk may still point here.
            catchment += catchments[neighbour] & pointsHere & (-rise >> 31);
            lower |= (downhill & 1) << direction;
        }
        shares[index] = cells / outflow;
        catchments[index] = catchment;
        return lower;
    }

    private void queueAround(int index, int below, PointHeap highestFirst) {
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            int neighbour = neighbours.of(index, direction);
            if (neighbour >= 0 && levels[neighbour] < below) {
                highestFirst.add(-levels[neighbour], neighbour);
            }
        }
    }
}
