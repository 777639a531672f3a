package org.verdure.api.field;

import java.util.Map;
import org.osgi.annotation.versioning.ConsumerType;
import org.verdure.api.math.Region;

/**
 * Supplies some channels of a terrain. Heights alone are enough: a {@link FieldDeriver} works out the rest. Register
 * one as a service to give a scene its terrain, or to override a channel.
 */
@ConsumerType
public interface FieldSource {
    /** The ground that this source covers. */
    Region extent();

    /** What this source supplies, in each channel's units. A missing channel is absent, not zero. */
    Map<Channel, ScalarField> channels();

    /** Whether its fields may be called from several threads at once. */
    default boolean isThreadSafe() {
        return false;
    }

    default Georeference georeference() {
        return Georeference.LOCAL;
    }
}
