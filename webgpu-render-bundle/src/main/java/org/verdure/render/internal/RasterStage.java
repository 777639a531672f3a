package org.verdure.render.internal;

import java.util.Map;

/** The three uses of the compute rasteriser. */
enum RasterStage {
    SHADOWS("shadow raster", "shadow_depths"),
    DEPTH("depth raster", "merged"),
    IDENTIFIERS("identifier raster", "merged");

    private final String label;
    private final String target;

    RasterStage(String label, String target) {
        this.label = label;
        this.target = target;
    }

    String label() {
        return label;
    }

    /** Its flags are in a buffer of its own name. */
    Map<String, String> renames() {
        return Map.of("stage", name(), "raster_target", target);
    }
}
