package org.verdure.render.internal;

import static org.verdure.render.internal.WorkLists.clusters;
import static org.verdure.render.internal.WorkLists.largeTriangles;
import static org.verdure.render.internal.WorkLists.outsizeTriangles;
import static org.verdure.render.internal.WorkLists.waiting;
import static org.verdure.render.internal.shader.ShaderConstants.COUNTER_BLADES;
import static org.verdure.render.internal.shader.ShaderConstants.COUNTER_BLADE_DEMAND;
import static org.verdure.render.internal.shader.ShaderConstants.COUNTER_IMPOSTOR_TREES;
import static org.verdure.render.internal.shader.ShaderConstants.COUNTER_MESH_TREES;
import static org.verdure.render.internal.shader.ShaderConstants.COUNTER_SHADOW_TREES;
import static org.verdure.render.internal.shader.ShaderConstants.LARGE_LISTS;
import static org.verdure.render.internal.shader.ShaderConstants.LISTS;
import static org.verdure.render.internal.shader.ShaderConstants.NEAR_BLOCK_LIST;
import static org.verdure.render.internal.shader.ShaderConstants.OUTSIZE_LISTS;
import static org.verdure.render.internal.shader.ShaderConstants.QUEUES;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.verdure.render.internal.shader.Kind;
import org.verdure.render.internal.shader.Queue;

/** What one submission asked of each work list. A count runs past its list's capacity when entries were left out. */
final class Tally {
    private final int[] counts;
    private final int[] capacities;

    Tally(int[] counts, int[] capacities) {
        this.counts = counts;
        this.capacities = capacities;
    }

    /** What was drawn and what did not fit, by the names of the manual. */
    Map<String, Long> named() {
        Map<String, Long> named = new LinkedHashMap<>();
        for (Kind kind : Kind.values()) {
            long late = count(clusters(kind, Queue.LATE));
            long shadows = count(clusters(kind, Queue.SHADOWS));
            named.put(kind.name().toLowerCase(Locale.ROOT) + "Clusters", count(clusters(kind, Queue.EARLY)) + late);
            named.merge("occludedClusters", count(waiting(kind, Queue.LATE)) - late, Long::sum);
            named.merge("shadowClusters", shadows, Long::sum);
            named.merge(
                    "unneededShadowClusters", Math.max(0, count(waiting(kind, Queue.SHADOWS)) - shadows), Long::sum);
            for (Queue queue : Queue.values()) {
                named.merge("largeTriangleParts", count(largeTriangles(kind, queue)), Long::sum);
            }
            named.merge("outsizeTriangles", count(outsizeTriangles(kind)), Long::sum);
        }
        named.put("blades", count(COUNTER_BLADES));
        named.put("meshTrees", count(COUNTER_MESH_TREES));
        named.put("impostorTrees", count(COUNTER_IMPOSTOR_TREES));
        named.put("shadowMeshTrees", count(COUNTER_SHADOW_TREES));
        named.put(
                "bladeClustersThinnedAway",
                Math.max(0, count(COUNTER_BLADE_DEMAND) - capacities[clusters(Kind.BLADE, Queue.EARLY)]));
        // Large triangles that do not fit their list are still drawn.
        named.put(
                "overflow",
                IntStream.range(0, LISTS)
                        .filter(list -> list < LARGE_LISTS || list >= OUTSIZE_LISTS)
                        .mapToLong(list -> Math.max(0, count(list) - capacities[list]))
                        .sum());
        return named;
    }

    /** The fullest list of trees, as a share of its capacity. Above 1, trees were left out. */
    double treeFullness() {
        int first = clusters(Kind.TREE, Queue.EARLY);
        return IntStream.concat(
                        IntStream.range(first, first + QUEUES),
                        IntStream.of(NEAR_BLOCK_LIST, outsizeTriangles(Kind.TREE)))
                .mapToDouble(list -> count(list) / Math.max(1.0, capacities[list]))
                .max()
                .orElseThrow();
    }

    private long count(int counter) {
        return Integer.toUnsignedLong(counts[counter]);
    }
}
