package org.verdure.api.field;

import org.osgi.annotation.versioning.ConsumerType;

/** Something built or reserved on the ground, such as roads or buildings. Register one as a service. Thread-safe. */
@ConsumerType
@FunctionalInterface
public interface Site {
    /** The ground that the site keeps clear, on a terrain with this georeference. */
    Footprint footprintOn(FieldSource terrain);

    /** A site's exact shape in world metres. Thread-safe. */
    @ConsumerType
    @FunctionalInterface
    interface Footprint {
        /** Whether no stem may stand here: the site itself and its setback. */
        boolean excludes(double x, double z);

        /** Whether the site itself covers this point, so that not even grass grows. */
        default boolean covers(double x, double z) {
            return excludes(x, z);
        }
    }
}
