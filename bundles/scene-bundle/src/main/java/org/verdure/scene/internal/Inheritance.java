package org.verdure.scene.internal;

import java.util.List;
import org.verdure.api.scene.VegetationLayer;

/** What the world on show can pass on to one that differs from it only by an edit to the ground. */
record Inheritance(Scenery scenery, List<VegetationLayer> layers) {
    static final Inheritance NONE = new Inheritance(Scenery.NONE, List.of());
}
