package org.verdure.render.internal.shader;

/** The kinds of geometry, each a WGSL module that meets the contract in {@code common/geometry.wgsl}. */
public enum Kind {
    TERRAIN("terrain/kind"),
    BLADE("cover/kind"),
    TREE("trees/kind"),
    IMPOSTOR("trees/impostor"),
    BUILDING("buildings/kind");

    private final String module;

    Kind(String module) {
        this.module = module;
    }

    public String module() {
        return module;
    }

    /** Whether its clusters are tested against the depth pyramid. */
    public boolean isSifted() {
        return this == TREE || this == IMPOSTOR;
    }

    /** Whether it has clusters in a queue. The terrain's own shadows are baked instead. */
    public boolean joins(Queue queue) {
        return switch (queue) {
            case EARLY -> true;
            case LATE -> isSifted();
            case SHADOWS -> this != TERRAIN;
        };
    }

    /** Whether its triangles can cross the near plane, or be large enough for the hardware rasteriser. */
    public boolean hasOutsizeTriangles() {
        return this != IMPOSTOR;
    }
}
