package org.verdure.api.physics;

import java.util.Set;
import org.verdure.api.wind.WindField;
import org.verdure.api.wind.WindState;

/**
 * The surroundings as latched for one step, in {@link PhysicsContext#WORLD}.
 *
 * @param wind air velocity at the instant; its grids give the support and the filter
 * @param bands what the wind already includes
 */
public record EnvironmentForcingSnapshot(
        PhysicsInstant instant, WindState wind, Set<WindField.Band> bands, ReceiverState receiver) {}
