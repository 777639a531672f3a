package org.verdure.api.wind;

import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.osgi.annotation.versioning.ConsumerType;

/** Moving air. Register one as a service to move a scene's plants. Thread-safe and non-blocking; the caller owns it. */
@ConsumerType
@FunctionalInterface
public interface WindField {
    /**
     * Equal arguments give equal results, without allocating.
     *
     * @param position world metres, except that y is the height above the ground
     * @param seconds simulation time
     * @return {@code dest}, filled with the velocity in metres per second
     */
    Vector3f velocityAt(Vector3dc position, double seconds, Vector3f dest);
}
