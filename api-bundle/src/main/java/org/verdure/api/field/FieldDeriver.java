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
     * @param sources best first: the first that has a channel supplies it, and one must have heights
     * @throws org.verdure.api.InvalidInputException if the sources or sites cannot be used
     */
    Fields derive(List<FieldSource> sources, List<Site> sites, Climate climate, Workers workers);
}
