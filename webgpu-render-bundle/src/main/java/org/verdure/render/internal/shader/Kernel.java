package org.verdure.render.internal.shader;

import java.util.List;

/**
 * Names a pipeline.
 *
 * @param entryPoints one for compute; the vertex and then the fragment stage for the hardware rasteriser
 */
public record Kernel(List<String> modules, List<String> entryPoints) {
    public static Kernel compute(String module, String entryPoint) {
        return new Kernel(List.of(module), List.of(entryPoint));
    }

    /** A pass that is written once, over one kind of geometry. */
    public static Kernel over(Kind kind, String module, String... entryPoints) {
        return new Kernel(List.of(module, kind.module()), List.of(entryPoints));
    }

    String label() {
        return entryPoints.getFirst() + " of " + modules.getLast();
    }
}
