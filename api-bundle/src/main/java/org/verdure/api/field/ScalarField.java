package org.verdure.api.field;

import org.osgi.annotation.versioning.ConsumerType;

/** One number for each point of the ground. */
@ConsumerType
@FunctionalInterface
public interface ScalarField {
    /** The value at world metres, X east and Z south. */
    double at(double x, double z);
}
