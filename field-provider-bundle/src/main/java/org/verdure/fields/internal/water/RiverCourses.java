package org.verdure.fields.internal.water;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.verdure.api.field.Lattice;
import org.verdure.api.math.Curves;
import org.verdure.api.math.Hash;
import org.verdure.fields.internal.grid.IntList;

/**
 * Turns the paths of steepest descent into smooth lines. A river's width comes from its catchment and not from the
 * lattice, so a brook stays a brook on 90 m cells.
 */
final class RiverCourses {
    /** Each end of a segment holds metres east and south of the lattice's origin, water level and half-width. */
    static final int END = 4;

    static final int SEGMENT = 2 * END;
    static final int X = 0;
    static final int Z = 1;
    static final int LEVEL = 2;
    static final int HALF_WIDTH = 3;

    private static final double FREEBOARD_METRES = 0.3;
    private static final double MAX_CUT_METRES = 2;
    private static final double MAX_HALF_WIDTH_METRES = 9;
    private static final double PIECE_METRES = 12;

    private final Lattice lattice;
    private final Ground ground;
    private final Flow flow;
    private final double sourceCells;

    /** The lattice index of each river point, ascending. The other arrays follow this order. */
    private final int[] points;

    private final int[] next;
    private final int[] mainDonor;
    private final double[] nodes;
    private float[] segments = new float[64 * SEGMENT];
    private int length;

    private RiverCourses(Lattice lattice, Ground ground, Flow flow, double hectares) {
        this.lattice = lattice;
        this.ground = ground;
        this.flow = flow;
        sourceCells = Math.max(16, hectares * 10_000 / (lattice.cellX() * lattice.cellZ()));
        IntList found = new IntList();
        for (int index = 0; index < lattice.size(); index++) {
            if (flow.catchmentCells(index) >= sourceCells) {
                found.add(index);
                if (flow.surface().isOutlet(flow.downstream(index))) {
                    found.add(flow.downstream(index));
                }
            }
        }
        points = IntStream.range(0, found.size())
                .map(found::get)
                .sorted()
                .distinct()
                .toArray();
        next = new int[points.length];
        mainDonor = new int[points.length];
        nodes = new double[points.length * END];
    }

    /** The segments of every river with at least this catchment, {@link #SEGMENT} numbers each. */
    static float[] trace(Lattice lattice, Ground ground, Flow flow, double hectares) {
        RiverCourses courses = new RiverCourses(lattice, ground, flow, hectares);
        courses.link();
        courses.smooth();
        courses.level();
        courses.bend();
        return Arrays.copyOf(courses.segments, courses.length);
    }

    private void link() {
        Arrays.fill(mainDonor, -1);
        for (int point = 0; point < points.length; point++) {
            int downstream = flow.downstream(points[point]);
            int to = downstream < 0 ? -1 : Arrays.binarySearch(points, downstream);
            next[point] = to;
            if (to >= 0 && (mainDonor[to] < 0 || cells(point) > cells(mainDonor[to]))) {
                mainDonor[to] = point;
            }
            // A nudge keeps reaches that follow a row or a diagonal from being dead straight.
            int hash = Hash.mix(points[point]);
            int row = points[point] / lattice.columns();
            int column = points[point] % lattice.columns();
            nodes[point * END + X] = (column + 0.6 * (Hash.unit(hash, 0) - 0.5)) * lattice.cellX();
            nodes[point * END + Z] = (row + 0.6 * (Hash.unit(hash, 1) - 0.5)) * lattice.cellZ();
        }
    }

    private void smooth() {
        int passes = lattice.cellMetres() > 20 ? 1 : (int) Math.min(16, Math.ceil(10 / lattice.cellMetres()));
        for (int pass = 0; pass < passes; pass++) {
            double[] before = nodes.clone();
            for (int point = 0; point < points.length; point++) {
                if (next[point] >= 0 && mainDonor[point] >= 0) {
                    for (int axis = X; axis <= Z; axis++) {
                        double around = (before[next[point] * END + axis] + before[mainDonor[point] * END + axis]) / 2;
                        nodes[point * END + axis] = Curves.lerp(before[point * END + axis], around, 0.4);
                    }
                }
            }
        }
    }

    /** Carries each level downstream, so that water runs downhill wherever a modest cut allows. */
    private void level() {
        long[] order = new long[points.length];
        for (int point = 0; point < points.length; point++) {
            order[point] = (long) (next[point] < 0 ? Integer.MAX_VALUE : cells(point)) << 32 | point;
            nodes[point * END + LEVEL] = Double.POSITIVE_INFINITY;
        }
        Arrays.sort(order);
        for (long entry : order) {
            int point = (int) entry;
            int at = point * END;
            nodes[at + LEVEL] = levelNear(nodes[at + LEVEL], nodes[at + X], nodes[at + Z]);
            nodes[at + HALF_WIDTH] = halfWidth(cells(next[point] < 0 ? mainDonor[point] : point));
            if (next[point] >= 0) {
                int below = next[point] * END + LEVEL;
                nodes[below] = Math.min(nodes[below], nodes[at + LEVEL]);
            }
        }
    }

    private double levelNear(double wanted, double east, double south) {
        double x = lattice.originX() + east;
        double z = lattice.originZ() + south;
        double height = ground.heightAt(x, z);
        double standing = height + ground.depthOver(height, x, z);
        return Math.max(standing, Curves.clamp(wanted, height - MAX_CUT_METRES, height - FREEBOARD_METRES));
    }

    private double halfWidth(int cells) {
        double squareKilometres = cells * lattice.cellX() * lattice.cellZ() / 1e6;
        double spring = Curves.lerp(0.3, 1, Curves.smoothstep(1, 1.8, cells / sourceCells));
        return spring * Math.min(MAX_HALF_WIDTH_METRES, 1.2 + 0.45 * Math.sqrt(squareKilometres));
    }

    /** A quadratic curve round each point, between the middles of the links that meet there. */
    private void bend() {
        int pieces = (int) Curves.clamp(Math.ceil(lattice.cellMetres() / PIECE_METRES), 2, 12);
        for (int from = 0; from < points.length; from++) {
            int via = next[from];
            for (int piece = 0; via >= 0 && piece < pieces; piece++) {
                if (length == segments.length) {
                    segments = Arrays.copyOf(segments, length * 2);
                }
                addEnd(from, via, (double) piece / pieces);
                addEnd(from, via, (piece + 1.0) / pieces);
            }
        }
    }

    private void addEnd(int from, int via, double t) {
        int to = next[via] < 0 ? via : next[via];
        for (int part = 0; part < END; part++) {
            double corner = nodes[via * END + part];
            double entering = Curves.lerp((nodes[from * END + part] + corner) / 2, corner, t);
            double leaving = Curves.lerp(corner, (nodes[to * END + part] + corner) / 2, t);
            segments[length + part] = (float) Curves.lerp(entering, leaving, t);
        }
        segments[length + LEVEL] =
                (float) levelNear(segments[length + LEVEL], segments[length + X], segments[length + Z]);
        length += END;
    }

    private int cells(int point) {
        return flow.catchmentCells(points[point]);
    }
}
