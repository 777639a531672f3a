package org.verdure.api.sway;

import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;
import org.osgi.annotation.versioning.ProviderType;
import org.verdure.api.Saved;
import org.verdure.api.interaction.Impact;
import org.verdure.api.physics.EnvironmentForcingSnapshot;
import org.verdure.api.scene.LayerContent;
import org.verdure.api.species.Species;

/** The modes of one scene's trees. A scene uses it from one thread at a time. */
@ProviderType
public interface SwaySimulation {
    /** Names the trees that exist. Called whenever a layer's content changes; trees are known by where they stand. */
    void reside(List<LayerContent> layers, List<Species> species);

    /** Integrates the one tick that begins at the forcing's instant. */
    void step(EnvironmentForcingSnapshot forcing, List<Impact> impacts, Vector3dc focus);

    /**
     * The state between the last two ticks.
     *
     * @param blend 0 at the earlier and 1 at the later
     */
    SwayingTrees present(double blend);

    /** In the value types of {@link org.verdure.api.PortableObject#serialize}. */
    Map<String, Object> serialize();

    /** Takes on a state saved at any tier, or throws and changes nothing. */
    void restore(Saved saved);
}
