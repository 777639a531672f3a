package org.verdure.api.field;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.verdure.api.Workers;

/** Completes a terrain's fields. Thread-safe. */
@ProviderType
public interface FieldDeriver {
    /**
     * Blocks until the fields are ready.
     *
     * @param sources best first. The first that is no override is the terrain, and other terrains are ignored. At
     *     each point the first override with a value supplies a channel, then the terrain, then the deriver
     * @throws org.verdure.api.InvalidInputException if the sources or sites cannot be used
     */
    Fields derive(List<FieldSource> sources, List<Site> sites, Climate climate, Workers workers);

    /**
     * Gives what {@link #derive} would, recomputing only the reach of what has changed since {@code previous}: sources
     * at a later revision, and overrides or sites that came or went. {@code previous} stays as it is.
     */
    default Fields update(
            Fields previous, List<FieldSource> sources, List<Site> sites, Climate climate, Workers workers) {
        return derive(sources, sites, climate, workers);
    }
}
