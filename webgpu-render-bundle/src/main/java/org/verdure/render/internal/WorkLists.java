package org.verdure.render.internal;

import static org.verdure.render.internal.shader.ShaderConstants.BLOCK_TREES;
import static org.verdure.render.internal.shader.ShaderConstants.CASCADES;
import static org.verdure.render.internal.shader.ShaderConstants.CLUSTER_CELLS;
import static org.verdure.render.internal.shader.ShaderConstants.COUNTERS;
import static org.verdure.render.internal.shader.ShaderConstants.LARGE_LISTS;
import static org.verdure.render.internal.shader.ShaderConstants.LISTS;
import static org.verdure.render.internal.shader.ShaderConstants.NEAR_BLOCK_LIST;
import static org.verdure.render.internal.shader.ShaderConstants.OUTSIZE_LISTS;
import static org.verdure.render.internal.shader.ShaderConstants.QUEUES;
import static org.verdure.render.internal.shader.ShaderConstants.WAITING;
import static org.verdure.render.internal.shader.ShaderConstants.WINDOW;

import java.util.Arrays;
import org.verdure.render.internal.shader.Bindings;
import org.verdure.render.internal.shader.Kind;
import org.verdure.render.internal.shader.Queue;
import org.verdure.render.internal.shader.Struct;

/** Sizes the lists of {@code common/lists.wgsl} for what is resident, and reads their counts back. */
final class WorkLists {
    private static final int BLADE_CLUSTERS = 160_000;
    private static final int TREE_CLUSTERS = 1_000_000;
    /** No tree's finest level has more. */
    private static final int CLUSTERS_PER_TREE = 4096;

    private static final int NEAR_BLOCKS = 2048;
    private static final int MOST_NEAR_BLOCKS = 8192;
    private static final int OUTSIZE_TRIANGLES = 16_384;
    /** What fits in one binding, beside the other lists. */
    private static final int LONGEST_LIST = 1_600_000;

    private final Bindings bindings;
    private final double scale;
    private final int pixels;
    private final Struct ranges;
    private final int posedTreeBytes;
    private final int[] capacities = new int[LISTS];

    WorkLists(Bindings bindings, Tier tier, int pixels) {
        this.bindings = bindings;
        scale = tier.listScale() * Math.max(1, pixels / (1920.0 * 1080));
        this.pixels = Math.max(pixels, 500_000);
        ranges = Struct.of(bindings.layout("common/lists", "Lists"));
        posedTreeBytes = bindings.layout("trees/sway", "PosedTree").stride();
        bindings.newBuffer("lists", ranges.layout().size());
        bindings.newBuffer("arguments", 16L * LISTS);
        allocate();
    }

    static int clusters(Kind kind, Queue queue) {
        return QUEUES * kind.ordinal() + queue.ordinal();
    }

    static int waiting(Kind kind, Queue queue) {
        return clusters(kind, queue) + WAITING;
    }

    static int largeTriangles(Kind kind, Queue queue) {
        return LARGE_LISTS + Queue.values().length * kind.ordinal() + queue.ordinal();
    }

    static int outsizeTriangles(Kind kind) {
        return OUTSIZE_LISTS + kind.ordinal();
    }

    /** Where a list's indirect arguments are. */
    static long arguments(int list) {
        return 16L * list;
    }

    /** Lengthens any list that is too short. Lists never shrink, so streaming does not churn them. */
    void fit(int terrainLevels, int coverPatches, int treeBlocks, int buildingClusters) {
        int blocks = treeBlocks == 0 ? 0 : Integer.highestOneBit(treeBlocks) * 2;
        int[] before = capacities.clone();
        int perLevel = WINDOW / CLUSTER_CELLS * (WINDOW / CLUSTER_CELLS);
        widen(Kind.TERRAIN, terrainLevels * perLevel, 0);
        double blades = coverPatches == 0 ? 0 : BLADE_CLUSTERS * scale;
        widen(Kind.BLADE, blades, blades);
        double meshes = Math.min(TREE_CLUSTERS * scale, (double) blocks * BLOCK_TREES * CLUSTERS_PER_TREE);
        widen(Kind.TREE, meshes, meshes);
        widen(Kind.IMPOSTOR, blocks, blocks * (CASCADES + 1.0));
        widen(Kind.BUILDING, buildingClusters, buildingClusters * (CASCADES + 1.0));
        widen(NEAR_BLOCK_LIST, Math.min(blocks, Math.min(NEAR_BLOCKS * Math.max(scale, 1), MOST_NEAR_BLOCKS)));
        if (!Arrays.equals(before, capacities)) {
            allocate();
        }
    }

    /** Waits for the last submission, and says what it put in each list. */
    Tally read() {
        return new Tally(bindings.buffer("work").read(0, COUNTERS), capacities.clone());
    }

    private void widen(Kind kind, double camera, double shadows) {
        for (Queue queue : Queue.values()) {
            double capacity = !kind.joins(queue) ? 0 : queue == Queue.SHADOWS ? shadows : camera;
            widen(clusters(kind, queue), capacity);
            if (queue != Queue.EARLY && kind.isSifted()) {
                widen(waiting(kind, queue), capacity);
            }
            widen(largeTriangles(kind, queue), camera == 0 ? 0 : largeTriangles(kind));
        }
        widen(outsizeTriangles(kind), camera > 0 && kind.hasOutsizeTriangles() ? OUTSIZE_TRIANGLES : 0);
    }

    private int largeTriangles(Kind kind) {
        return switch (kind) {
            case TERRAIN, BLADE, BUILDING -> pixels / 16;
            case TREE -> pixels;
            case IMPOSTOR -> pixels / 4;
        };
    }

    private void widen(int list, double capacity) {
        capacities[list] = Math.max(capacities[list], (int) Math.min(capacity, LONGEST_LIST));
    }

    private void allocate() {
        int entries = 0;
        int spilled = 0;
        for (int list = 0; list < LISTS; list++) {
            boolean holdsClusters = list < LARGE_LISTS;
            ranges.element("ranges", list).setInts(holdsClusters ? entries : spilled, capacities[list]);
            entries += holdsClusters ? capacities[list] : 0;
            // A kind's large triangles are drawn one queue at a time, so its queues share their room.
            boolean shared = list < OUTSIZE_LISTS && (list + 1 - LARGE_LISTS) % Queue.values().length != 0;
            spilled += holdsClusters || shared ? 0 : capacities[list];
        }
        bindings.buffer("lists").write(0, ranges.bytes());
        bindings.newBuffer("visible", 8L * Math.max(entries, 1));
        bindings.newBuffer("work", 4L * COUNTERS + 8L * Math.max(spilled, 1));
        bindings.newBuffer(
                "posed_trees", (long) Math.max(capacities[NEAR_BLOCK_LIST] * BLOCK_TREES, 1) * posedTreeBytes);
    }
}
