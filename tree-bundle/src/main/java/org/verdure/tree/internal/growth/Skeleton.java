package org.verdure.tree.internal.growth;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.verdure.api.math.Bounds;
import org.verdure.api.math.Hash;
import org.verdure.api.species.Age;
import org.verdure.api.species.Fidelity;
import org.verdure.api.species.Season;
import org.verdure.api.species.Species;
import org.verdure.api.species.Variants;

/**
 * A grown plant, from which every detail level is meshed.
 *
 * @param stems the trunk first, and every parent before its children
 */
public record Skeleton(List<Stem> stems, List<Leaf> leaves) {
    /** Grows a species by its own law. {@code foliage} is the share of the season's leaves to keep. */
    public static Skeleton grow(Species species, int seed, Age age, Season season, double foliage) {
        Variants.Stage stage = species.variants().at(age);
        Fidelity fidelity = species.growth().fidelity();
        Skeleton summer = fidelity == null
                ? new ProductionLaw(species, stage, seed).grow()
                : new FidelityLaw(fidelity, seed).grow();
        double share = stage.leafCount() == 0 ? 0 : foliage;
        return species.foliage().evergreen() ? summer.thinned(share, 1) : summer.inSeason(season, share);
    }

    /** A box around the stems' centre lines and every leaf. */
    public Bounds bounds() {
        Vector3d min = new Vector3d();
        Vector3d max = new Vector3d();
        for (Stem stem : stems) {
            for (Ring ring : stem.rings()) {
                min.min(ring.centre());
                max.max(ring.centre());
            }
        }
        double longest = 0;
        for (Leaf leaf : leaves) {
            longest = Math.max(longest, leaf.length());
        }
        return new Bounds(min.x, min.y, min.z, max.x, max.y, max.z).grown(longest);
    }

    private Skeleton inSeason(Season season, double share) {
        return switch (season) {
            case BUD -> thinned(0.7 * share, 0.3);
            case SPRING -> thinned(share, 0.8);
            case SUMMER -> thinned(share, 1);
            case AUTUMN -> thinned(0.75 * share, 1);
            case WINTER -> thinned(0, 1);
        };
    }

    /** Thinner foliage is a subset of thicker. */
    private Skeleton thinned(double share, double size) {
        if (share == 1 && size == 1) {
            return this;
        }
        List<Leaf> kept = new ArrayList<>();
        for (int index = 0; index < leaves.size(); index++) {
            Leaf leaf = leaves.get(index);
            if (Hash.unit(0, index) < share) {
                kept.add(leaf.withLength(leaf.length() * size));
            }
        }
        return new Skeleton(stems, kept);
    }
}
