package org.verdure.render.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.verdure.render.internal.shader.Bindings.Use;
import org.verdure.render.internal.shader.Kernel;
import org.verdure.render.internal.shader.Kind;

/** The passes that are written once, composed with one kind of geometry. */
record KindPasses(Kind kind, List<Use> clusters, List<Use> large, Use hardware, Use resolve) {
    static KindPasses of(Kind kind) {
        return new KindPasses(
                kind,
                inEachStage(Kernel.over(kind, "raster/compute", "raster_clusters")),
                inEachStage(Kernel.over(kind, "raster/compute", "raster_large")),
                new Use(Kernel.over(kind, "raster/hardware", "hardware_vertex", "hardware_fragment")),
                new Use(Kernel.over(kind, "raster/resolve", "resolve")));
    }

    Use clusters(RasterStage stage) {
        return clusters.get(stage.ordinal());
    }

    Use large(RasterStage stage) {
        return large.get(stage.ordinal());
    }

    List<Kernel> kernels() {
        List<Kernel> kernels = new ArrayList<>(List.of(
                resolve.kernel(), clusters.getFirst().kernel(), large.getFirst().kernel()));
        if (kind.usesHardware()) {
            kernels.add(hardware.kernel());
        }
        return kernels;
    }

    private static List<Use> inEachStage(Kernel kernel) {
        return Arrays.stream(RasterStage.values())
                .map(stage -> new Use(kernel, stage.renames()))
                .toList();
    }
}
