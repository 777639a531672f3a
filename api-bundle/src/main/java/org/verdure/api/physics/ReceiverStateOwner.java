package org.verdure.api.physics;

import java.util.OptionalDouble;
import org.osgi.annotation.versioning.ConsumerType;

/** Owns a scene's wetness and snow. Register one as a service. Thread-safe and non-blocking. */
@ConsumerType
@FunctionalInterface
public interface ReceiverStateOwner {
    /**
     * Read once in each step.
     *
     * @param seaLevel the scene's, in metres; empty inland
     */
    ReceiverState stateAt(PhysicsInstant instant, OptionalDouble seaLevel);
}
