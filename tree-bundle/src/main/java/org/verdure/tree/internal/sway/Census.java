package org.verdure.tree.internal.sway;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.verdure.api.interaction.Footprint;
import org.verdure.api.math.Region;
import org.verdure.api.scene.LayerContent;
import org.verdure.api.species.Species;
import org.verdure.api.tree.TreeAsset;
import org.verdure.api.tree.TreeContent;
import org.verdure.api.tree.TreeModel;
import org.verdure.api.tree.TreePage;

/** The resident trees, with what has been worked out about them for as long as they stay resident. */
final class Census {
    private record Found(Stem stem, double metres) {}

    private List<TreeContent> forests = List.of();
    private List<Species> species = List.of();
    private IdentityHashMap<TreePage, Stand> stands = new IdentityHashMap<>();
    private IdentityHashMap<TreeModel, Taper> tapers = new IdentityHashMap<>();

    void reside(List<LayerContent> layers, List<Species> newSpecies) {
        species = newSpecies;
        forests = layers.stream()
                .filter(TreeContent.class::isInstance)
                .map(TreeContent.class::cast)
                .toList();
        IdentityHashMap<TreePage, Stand> keptStands = new IdentityHashMap<>();
        IdentityHashMap<TreeModel, Taper> keptTapers = new IdentityHashMap<>();
        for (TreeContent forest : forests) {
            for (TreePage page : forest.pages()) {
                keep(page, stands, keptStands);
            }
            for (TreeAsset asset : forest.assets()) {
                keep(asset.model(), tapers, keptTapers);
            }
        }
        stands = keptStands;
        tapers = keptTapers;
    }

    /** Whether a stem that this census found earlier is still resident. */
    boolean holds(Stem stem) {
        return stands.containsKey(stem.page());
    }

    Physique physiqueOf(Stem stem) {
        boolean conifer = species.stream()
                .anyMatch(one -> one.form() == Species.Form.CONIFER
                        && one.id().equals(stem.model().species()));
        return Physique.of(stem, tapers.computeIfAbsent(stem.model(), Taper::new), conifer);
    }

    /** The trees that stand within a distance of a point and are at least so tall, nearest first. */
    List<Stem> around(double x, double z, double metres, double leastHeightMetres) {
        Footprint point = Footprint.point(x, z);
        return found(standsIn(bounds(point, metres)), point, metres).stream()
                .filter(found -> found.stem().heightMetres() >= leastHeightMetres)
                .sorted(Comparator.comparingDouble(Found::metres))
                .map(Found::stem)
                .toList();
    }

    List<Stand> standsIn(Region region) {
        List<Stand> inside = new ArrayList<>();
        for (TreeContent forest : forests) {
            for (TreePage page : forest.pages()) {
                if (Stand.overlaps(page, region)) {
                    inside.add(stands.computeIfAbsent(page, unused -> new Stand(page, forest.assets())));
                }
            }
        }
        return inside;
    }

    /** The stem nearest to a footprint's axis, if one is within {@code metres} of its edge. */
    static @Nullable Stem nearest(List<Stand> among, Footprint footprint, double metres) {
        Found best = null;
        for (Found found : found(among, footprint, metres)) {
            best = best == null || found.metres() < best.metres() ? found : best;
        }
        return best == null ? null : best.stem();
    }

    static Region bounds(Footprint footprint, double marginMetres) {
        double reach = footprint.radiusMetres() + marginMetres;
        return Region.around(footprint.fromX(), footprint.fromZ(), reach)
                .union(Region.around(footprint.toX(), footprint.toZ(), reach));
    }

    private static List<Found> found(List<Stand> among, Footprint footprint, double metres) {
        Region region = bounds(footprint, metres);
        List<Found> found = new ArrayList<>();
        for (Stand stand : among) {
            stand.forEachNear(region, tree -> {
                double distance =
                        footprint.distanceTo(stand.page().x(tree), stand.page().z(tree));
                if (distance <= metres) {
                    found.add(new Found(stand.stem(tree), distance));
                }
            });
        }
        return found;
    }

    private static <K, V> void keep(K key, IdentityHashMap<K, V> from, IdentityHashMap<K, V> into) {
        V known = from.get(key);
        if (known != null) {
            into.put(key, known);
        }
    }
}
