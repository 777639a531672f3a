package org.verdure.api.scene;

import java.util.List;
import java.util.Set;

/**
 * How a scene stands.
 *
 * @param problems a line for each thing that is wrong now, for users
 * @param serviceIds the {@code service.id} of each bound provider
 * @param lostSeconds simulation time that was dropped to catch up with the host's clock
 */
public record SceneStatus(State state, List<String> problems, Set<Long> serviceIds, double lostSeconds) {
    public SceneStatus {
        problems = List.copyOf(problems);
        serviceIds = Set.copyOf(serviceIds);
    }

    /** How the world on show relates to the providers that are bound. */
    public enum State {
        /** There is no world, and the providers cannot make one. */
        EMPTY,
        /** The providers' world is being built, or will be at the next step. Any older world stays meanwhile. */
        BUILDING,
        /** The world is the providers'. */
        CURRENT,
        /** The providers cannot make a world, so the last good one stays. */
        STALE
    }
}
