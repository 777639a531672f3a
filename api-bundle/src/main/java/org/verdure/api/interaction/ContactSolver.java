package org.verdure.api.interaction;

import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;
import org.osgi.annotation.versioning.ProviderType;
import org.verdure.api.Saved;

/** The scene's side of {@link Interactions}. It serves one scene, and hosts leave these methods to that scene. */
@ProviderType
public interface ContactSolver extends Interactions {
    /**
     * What one step did.
     *
     * @param impacts in an order that does not depend on delivery
     * @param receipts how many records it finished applying
     */
    record Step(List<Impact> impacts, int receipts) {}

    /** Applies the records that overlap a tick. Ticks that were skipped since the last call count as dropped. */
    Step step(long tick, Vector3dc focus);

    /** The state after the last step. */
    TouchField touchAround(Vector3dc focus);

    /** Forgets every record, key and trail, and returns the clock to zero. */
    void restart();

    /** In the value types of {@link org.verdure.api.PortableObject#serialize}. */
    Map<String, Object> serialize();

    /** Takes on a saved state, or throws and changes nothing. */
    void restore(Saved saved);
}
