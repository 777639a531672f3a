package org.verdure.api.species;

import org.verdure.api.InvalidInputException;

/**
 * One kind of plant. Register it as a service to offer it to every scene. Each section has a {@code DEFAULT} that a
 * species table overrides key by key.
 *
 * @param id stable name in lower case, such as {@code scots-pine}
 * @param latinName such as {@code Pinus sylvestris}
 * @param growth read for trees, shrubs and vines
 * @param cover read for ground cover
 */
public record Species(
        String id, String latinName, Form form, Ecology ecology, Growth growth, Cover cover, WindResponse wind) {
    public Species {
        if (!id.matches("[a-z][a-z0-9-]*")) {
            throw new InvalidInputException("id must be lower-case letters, digits and hyphens, but is '" + id + "'");
        }
    }

    /** The broad kind of plant. */
    public enum Form {
        BROADLEAF,
        CONIFER,
        PALM,
        SHRUB,
        VINE,
        GROUND_COVER
    }
}
