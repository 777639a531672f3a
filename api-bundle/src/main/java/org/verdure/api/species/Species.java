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
        String id,
        String latinName,
        Form form,
        Ecology ecology,
        Growth growth,
        Cover cover,
        WindResponse wind,
        Bark bark,
        Foliage foliage,
        Variants variants) {
    public Species {
        if (!id.matches("[a-z][a-z0-9-]*")) {
            throw new InvalidInputException("id must be lower-case letters, digits and hyphens, but is '" + id + "'");
        }
    }

    /** A species with the default bark, foliage and variants. */
    public Species(
            String id, String latinName, Form form, Ecology ecology, Growth growth, Cover cover, WindResponse wind) {
        this(id, latinName, form, ecology, growth, cover, wind, Bark.DEFAULT, Foliage.DEFAULT, Variants.DEFAULT);
    }

    public Species withGrowth(Growth other) {
        return new Species(id, latinName, form, ecology, other, cover, wind, bark, foliage, variants);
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
