package org.verdure.api.sway;

import org.osgi.annotation.versioning.ProviderType;
import org.verdure.api.render.Quality;

/** Integrates the sway of a scene's trees. Without one, all trees bend statelessly. Thread-safe. */
@ProviderType
@FunctionalInterface
public interface SwaySolver {
    /** A new simulation, with as many trees as the tier allows. */
    SwaySimulation start(Quality quality);
}
