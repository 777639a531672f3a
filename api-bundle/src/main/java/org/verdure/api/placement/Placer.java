package org.verdure.api.placement;

import org.osgi.annotation.versioning.ProviderType;
import org.verdure.api.field.Fields;
import org.verdure.api.field.ScalarField;
import org.verdure.api.species.Species;

/** Decides what grows where. Thread-safe. */
@ProviderType
public interface Placer {
    /**
     * How well the ground suits a species, from 0 where it cannot grow to 1. Sites are not considered.
     *
     * @param canopy the share of sky that taller plants hide
     */
    ScalarField suitability(Species species, Fields fields, ScalarField canopy);
}
