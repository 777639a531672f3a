package org.verdure.api.scene;

import java.util.List;
import org.verdure.api.interaction.TouchField;
import org.verdure.api.wind.WindState;

/**
 * Everything to draw at one instant, with no camera. Immutable, and valid after its providers have gone.
 *
 * @param worldRevision changes when another world is committed, so that views drop their history
 * @param seconds simulation time
 */
public record SceneSnapshot(
        long worldRevision,
        double seconds,
        TerrainView terrain,
        List<LayerContent> layers,
        WindState wind,
        TouchField touch) {
    public SceneSnapshot {
        layers = List.copyOf(layers);
    }
}
