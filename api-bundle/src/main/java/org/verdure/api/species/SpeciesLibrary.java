package org.verdure.api.species;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.osgi.annotation.versioning.ProviderType;
import org.verdure.api.InvalidInputException;

/** The species that tables describe. Whoever holds this service can rely on its species being registered. Thread-safe. */
@ProviderType
public interface SpeciesLibrary {
    /** The filter for the library of all bundles' tables, as against one scene's folder. */
    String INSTALLED = "(verdure.library=installed)";

    /** Sorted by id. */
    List<Species> species();

    /** Reads a YAML table, which may extend one of these species or a table beside it, or an EZ-Tree preset in JSON. */
    Species read(Path file);

    /** Throws an {@link InvalidInputException} that lists the known species if none has this id. */
    default Species named(String id) {
        List<Species> known = species();
        return known.stream()
                .filter(species -> species.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("unknown species '" + id + "'; the known ones are "
                        + known.stream().map(Species::id).collect(Collectors.joining(", "))));
    }
}
