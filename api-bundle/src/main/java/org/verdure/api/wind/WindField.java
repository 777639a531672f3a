package org.verdure.api.wind;

import java.util.Set;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.osgi.annotation.versioning.ConsumerType;
import org.verdure.api.field.Fields;

/** Moving air. Register one as a service to move a scene's plants. Thread-safe and non-blocking; the caller owns it. */
@ConsumerType
@FunctionalInterface
public interface WindField {
    /** The fastest wind that a scene accepts from a provider. */
    float MAX_METRES_PER_SECOND = 200;

    /** The parts of a real wind, slowest first. */
    enum Band {
        MEAN,
        GUST,
        TURBULENCE
    }

    /**
     * Equal arguments give equal results, without allocating.
     *
     * @param position world metres, except that y is the height above the ground
     * @param seconds simulation time
     * @return {@code dest}, filled with the velocity in metres per second
     */
    Vector3f velocityAt(Vector3dc position, double seconds, Vector3f dest);

    /** What the velocity already includes. Trees add buffeting of their own for the bands that it lacks. */
    default Set<Band> bands() {
        return Set.of(Band.MEAN);
    }

    /** This wind as it blows over one terrain, with its shelter and its climate. A scene asks once for each world. */
    default WindField over(Fields terrain) {
        return this;
    }
}
