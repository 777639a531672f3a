package org.verdure.api.scene;

import org.osgi.annotation.versioning.ConsumerType;

/** Plants one layer in each world that a scene builds. Register one as a service. Thread-safe. */
@ConsumerType
public interface VegetationProvider {
    /** Layers are planted in this order, each under the canopy of the strata before it. */
    enum Stratum {
        WOODY,
        GROUND
    }

    Stratum stratum();

    /**
     * Returns quickly: meshes and pages wait for the first update, so a caller that only lists plants never pays for
     * them. The caller closes the layer.
     */
    VegetationLayer plant(World world);
}
