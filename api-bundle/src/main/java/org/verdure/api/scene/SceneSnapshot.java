package org.verdure.api.scene;

import java.util.List;
import org.verdure.api.interaction.TouchField;
import org.verdure.api.physics.ReceiverState;
import org.verdure.api.sway.SwayingTrees;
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
        TouchField touch,
        SwayingTrees sway,
        ReceiverState receiver) {
    /** No world at all. */
    public static final SceneSnapshot EMPTY =
            new SceneSnapshot(0, 0, TerrainView.NONE, List.of(), WindState.STILL, TouchField.UNTOUCHED);

    public SceneSnapshot {
        layers = List.copyOf(layers);
    }

    /** In dry weather, with every tree bent statelessly. */
    public SceneSnapshot(
            long worldRevision,
            double seconds,
            TerrainView terrain,
            List<LayerContent> layers,
            WindState wind,
            TouchField touch) {
        this(worldRevision, seconds, terrain, layers, wind, touch, SwayingTrees.NONE, ReceiverState.DRY);
    }
}
