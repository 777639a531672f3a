package org.verdure.render.internal.shader;

/** The kinds of geometry, each a WGSL module that meets the contract in {@code common/geometry.wgsl}. */
public enum Kind {
    TERRAIN("terrain/kind", false, true),
    BLADE("cover/kind", true, true),
    TREE("trees/kind", true, true),
    IMPOSTOR("trees/impostor", true, false);

    private final String module;
    private final boolean castsShadows;
    private final boolean usesHardware;

    Kind(String module, boolean castsShadows, boolean usesHardware) {
        this.module = module;
        this.castsShadows = castsShadows;
        this.usesHardware = usesHardware;
    }

    public String module() {
        return module;
    }

    /** Whether it is drawn into the shadow views. The terrain's own shadows are baked instead. */
    public boolean castsShadows() {
        return castsShadows;
    }

    /** Whether its triangles can be large enough for the hardware rasteriser. */
    public boolean usesHardware() {
        return usesHardware;
    }
}
