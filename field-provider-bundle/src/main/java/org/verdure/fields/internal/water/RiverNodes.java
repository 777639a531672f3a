package org.verdure.fields.internal.water;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.verdure.api.Workers;
import org.verdure.api.field.Lattice;
import org.verdure.api.math.Curves;
import org.verdure.api.math.Hash;
import org.verdure.fields.internal.grid.Area;
import org.verdure.fields.internal.grid.IntList;
import org.verdure.fields.internal.grid.Neighbours;
import org.verdure.fields.internal.grid.PointHeap;
import org.verdure.fields.internal.grid.Window;

/**
 * Turns the paths of steepest descent into smooth lines, with a node for each of their lattice points. A river's width
 * comes from its catchment and not from the lattice, so a brook stays a brook on 90 m cells.
 */
final class RiverNodes {
    static final double MAX_HALF_WIDTH_METRES = 9;

    /** In metres, with its place east and south of the lattice's origin. */
    record Node(int index, double east, double south, double level, double halfWidth) {}

    private final Lattice lattice;
    private final Neighbours neighbours;
    private final Ground ground;
    private final Flow flow;
    private final double sourceCells;

    /** Each pass of smoothing looks one point further along the river. */
    private final int passes;

    /** In order of index. Those with no stale point are shared with the revision before. */
    private final Node[][] rows;

    private final Area stale;

    /** {@code changed} holds every point at which the flow or the ground differs from that of {@code earlier}. */
    RiverNodes(Lattice lattice, Ground ground, Flow flow, double hectares, @Nullable RiverNodes earlier, Area changed) {
        this.lattice = lattice;
        this.neighbours = new Neighbours(lattice);
        this.ground = ground;
        this.flow = flow;
        sourceCells = Math.max(16, hectares * 10_000 / (lattice.cellX() * lattice.cellZ()));
        passes = lattice.cellMetres() > 20 ? 1 : (int) Math.min(16, Math.ceil(10 / lattice.cellMetres()));
        rows = earlier == null ? new Node[lattice.rows()][0] : earlier.rows.clone();
        // The ground's widest filter reads two points more.
        stale = changed.grown(wanderPoints() + 2);
        List<Node> placed = smoothed(pointsIn(stale.grown(passes + 1)));
        placed.removeIf(node -> !stale.contains(node.index));
        replaceStale(placed);
        level(placed);
    }

    /** How far a node, and the curve that starts at it, can lie from its lattice point. */
    int wanderPoints() {
        return passes + 3;
    }

    /** The points whose nodes may differ from the revision before. */
    Area stale() {
        return stale;
    }

    /** The next node, or null from a mouth. */
    @Nullable
    Node below(Node node) {
        int next = flow.downstream(node.index);
        return next < 0 ? null : at(next);
    }

    /** In order of index. */
    void forEachIn(Window window, Consumer<Node> task) {
        for (int row = window.fromRow(); row < window.toRow(); row++) {
            int start = row * lattice.columns();
            Node[] nodes = rows[row];
            for (int at = firstFrom(nodes, start + window.fromColumn());
                    at < nodes.length && nodes[at].index < start + window.toColumn();
                    at++) {
                task.accept(nodes[at]);
            }
        }
    }

    private boolean isRiver(int index) {
        return flow.catchmentCells(index) >= sourceCells;
    }

    /** Ascending, mouths included. */
    private int[] pointsIn(Area area) {
        IntList found = new IntList();
        area.forEachRun(Workers.CALLER, (row, from, to) -> {
            for (int index = row * lattice.columns() + from; index < row * lattice.columns() + to; index++) {
                if (isRiver(index)) {
                    found.add(index);
                    if (flow.surface().isOutlet(flow.downstream(index))) {
                        found.add(flow.downstream(index));
                    }
                }
            }
        });
        return IntStream.of(found.toArray()).sorted().distinct().toArray();
    }

    /** With no level or width yet. Within {@link #passes} of where the points stop short, places are wrong. */
    private List<Node> smoothed(int[] points) {
        int[] next = new int[points.length];
        int[] mainDonor = new int[points.length];
        Arrays.fill(mainDonor, -1);
        double[] east = new double[points.length];
        double[] south = new double[points.length];
        for (int point = 0; point < points.length; point++) {
            int index = points[point];
            int to = Arrays.binarySearch(points, flow.downstream(index));
            next[point] = to;
            if (to >= 0
                    && (mainDonor[to] < 0 || flow.catchmentCells(index) > flow.catchmentCells(points[mainDonor[to]]))) {
                mainDonor[to] = point;
            }
            // A nudge keeps reaches that follow a row or a diagonal from being dead straight.
            int hash = Hash.mix(index);
            int row = index / lattice.columns();
            east[point] = (index % lattice.columns() + 0.6 * (Hash.unit(hash, 0) - 0.5)) * lattice.cellX();
            south[point] = (row + 0.6 * (Hash.unit(hash, 1) - 0.5)) * lattice.cellZ();
        }
        smooth(east, next, mainDonor);
        smooth(south, next, mainDonor);
        List<Node> nodes = new ArrayList<>(points.length);
        for (int point = 0; point < points.length; point++) {
            nodes.add(new Node(points[point], east[point], south[point], Double.NaN, Double.NaN));
        }
        return nodes;
    }

    private void smooth(double[] metres, int[] next, int[] mainDonor) {
        for (int pass = 0; pass < passes; pass++) {
            double[] before = metres.clone();
            for (int point = 0; point < metres.length; point++) {
                if (next[point] >= 0 && mainDonor[point] >= 0) {
                    metres[point] =
                            Curves.lerp(before[point], (before[next[point]] + before[mainDonor[point]]) / 2, 0.4);
                }
            }
        }
    }

    private void replaceStale(List<Node> placed) {
        Window bounds = stale.bounds();
        for (int row = bounds.fromRow(), next = 0; row < bounds.toRow(); row++) {
            List<Node> nodes = new ArrayList<>(Arrays.asList(rows[row]));
            nodes.removeIf(node -> stale.contains(node.index));
            while (next < placed.size() && placed.get(next).index < (row + 1) * lattice.columns()) {
                nodes.add(placed.get(next++));
            }
            nodes.sort(Comparator.comparingInt(Node::index));
            rows[row] = nodes.toArray(Node[]::new);
        }
    }

    /** Carries levels downstream for as long as they differ, so that water runs downhill wherever a modest cut allows. */
    private void level(List<Node> placed) {
        PointHeap smallestFirst = new PointHeap();
        placed.forEach(node -> queue(node.index, smallestFirst));
        while (!smallestFirst.isEmpty()) {
            int index = smallestFirst.removeLeast();
            Node before = at(index);
            Node after = levelled(before);
            if (!after.equals(before)) {
                int row = index / lattice.columns();
                if (!stale.contains(index)) {
                    rows[row] = rows[row].clone();
                    stale.add(index);
                }
                rows[row][firstFrom(rows[row], index)] = after;
                int next = flow.downstream(index);
                if (next >= 0 && !stale.contains(next)) {
                    queue(next, smallestFirst);
                }
            }
        }
    }

    private void queue(int index, PointHeap heap) {
        heap.add(isRiver(index) ? flow.catchmentCells(index) : Integer.MAX_VALUE, index);
    }

    /** A mouth has no catchment of its own, and is as wide as the largest river that it takes. */
    private Node levelled(Node node) {
        double wanted = Double.POSITIVE_INFINITY;
        int cells = flow.catchmentCells(node.index);
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            int donor = neighbours.of(node.index, direction);
            if (donor >= 0 && isRiver(donor) && flow.downstream(donor) == node.index) {
                wanted = Math.min(wanted, at(donor).level);
                cells = Math.max(cells, flow.catchmentCells(donor));
            }
        }
        return new Node(
                node.index, node.east, node.south, ground.riverLevel(wanted, node.east, node.south), halfWidth(cells));
    }

    private double halfWidth(int cells) {
        double squareKilometres = cells * lattice.cellX() * lattice.cellZ() / 1e6;
        double spring = Curves.lerp(0.3, 1, Curves.smoothstep(1, 1.8, cells / sourceCells));
        return spring * Math.min(MAX_HALF_WIDTH_METRES, 1.2 + 0.45 * Math.sqrt(squareKilometres));
    }

    private Node at(int index) {
        Node[] nodes = rows[index / lattice.columns()];
        return nodes[firstFrom(nodes, index)];
    }

    private static int firstFrom(Node[] nodes, int index) {
        int low = 0;
        for (int high = nodes.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (nodes[middle].index < index) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
