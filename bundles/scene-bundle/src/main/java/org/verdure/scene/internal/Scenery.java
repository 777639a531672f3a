package org.verdure.scene.internal;

import java.util.List;
import org.verdure.api.scene.LayerContent;
import org.verdure.api.scene.TerrainView;
import org.verdure.api.species.Species;

/** What is resident of a world. It is plain data, so it can stay when the world's providers have gone. */
record Scenery(TerrainView terrain, List<LayerContent> layers, List<Species> species) {
    static final Scenery NONE = new Scenery(TerrainView.NONE, List.of(), List.of());
}
