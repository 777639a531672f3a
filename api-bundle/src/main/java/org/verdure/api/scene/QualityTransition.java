package org.verdure.api.scene;

import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;
import org.verdure.api.render.Quality;

/** A change of the simulation's tier. Thread-safe. Views choose their own tiers, which change only what is drawn. */
@ProviderType
public interface QualityTransition {
    /** How far the change has come. */
    enum Phase {
        /** The next step will prepare the new state beside the old. */
        REQUESTED,
        /** The new state is in use, but a lease still holds a frame of the old. */
        COMMITTED,
        /** Nothing refers to the old state. */
        RETIRED,
        /** The old tier stays. */
        FAILED
    }

    Quality quality();

    Phase phase();

    /** Why it failed, if it did. */
    Optional<String> failure();
}
