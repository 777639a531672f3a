package org.verdure.api.tree;

import org.osgi.annotation.versioning.ProviderType;
import org.verdure.api.Workers;
import org.verdure.api.species.Age;
import org.verdure.api.species.Season;
import org.verdure.api.species.Species;

/** Grows trees. Thread-safe; equal arguments give equal trees. */
@ProviderType
public interface TreeGrower {
    /** Prototypes of each species and age in a forest. Their seeds count from 0. */
    int VARIANTS = 3;

    TreeModel grow(Specimen specimen);

    /** A tree with all of its season's leaves, at every level of detail. */
    default TreeModel grow(Species species, int seed, Age age, Season season) {
        return grow(new Specimen(species, seed, age, season, 1, Specimen.ALL_LEVELS));
    }

    /** Cuts a model into clusters and bakes its impostor. */
    TreeAsset prepare(TreeModel model, Workers workers);
}
