package org.verdure.render.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.verdure.render.internal.shader.Bindings.Use;
import org.verdure.render.internal.shader.Kernel;
import org.verdure.render.internal.shader.Kind;
import org.verdure.render.internal.shader.Queue;

/** The passes that are written once, composed with one kind of geometry. */
record KindPasses(Kind kind, List<Use> sift, List<Use> clusters, List<Use> large, Use near, Use hardware, Use resolve) {
    static KindPasses of(Kind kind) {
        return new KindPasses(
                kind,
                inEachQueue(Kernel.over(kind, "raster/sift", "sift")),
                inEachQueue(Kernel.over(kind, "raster/compute", "raster_clusters")),
                inEachQueue(Kernel.over(kind, "raster/compute", "raster_large")),
                new Use(Kernel.over(kind, "raster/near", "raster_near"), Queue.EARLY.renames()),
                new Use(Kernel.over(kind, "raster/hardware", "hardware_vertex", "hardware_fragment")),
                new Use(Kernel.over(kind, "raster/resolve", "resolve")));
    }

    Use sift(Queue queue) {
        return sift.get(queue.ordinal());
    }

    Use clusters(Queue queue) {
        return clusters.get(queue.ordinal());
    }

    Use large(Queue queue) {
        return large.get(queue.ordinal());
    }

    List<Kernel> kernels() {
        List<Kernel> kernels = new ArrayList<>(List.of(
                resolve.kernel(), clusters.getFirst().kernel(), large.getFirst().kernel()));
        if (kind.hasOutsizeTriangles()) {
            kernels.add(near.kernel());
        }
        if (kind.isSifted()) {
            kernels.add(sift.getFirst().kernel());
        }
        return kernels;
    }

    private static List<Use> inEachQueue(Kernel kernel) {
        return Arrays.stream(Queue.values())
                .map(queue -> new Use(kernel, queue.renames()))
                .toList();
    }
}
