package org.verdure.tree.internal.sway;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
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
    private record Found(Stem stem, double metres) implements Comparable<Found> {
        @Override
        public int compareTo(Found other) {
            return Double.compare(metres, other.metres);
        }
    }

    private List<TreeContent> forests = List.of();
    private Set<String> conifers = Set.of();
    private IdentityHashMap<TreePage, Stand> stands = new IdentityHashMap<>();
    private IdentityHashMap<TreeModel, Taper> tapers = new IdentityHashMap<>();

    /** Trunks are measured here, as their models arrive, so that the steps of play are never held up by it. */
    void reside(List<LayerContent> layers, List<Species> species) {
        conifers = species.stream()
                .filter(one -> one.form() == Species.Form.CONIFER)
                .map(Species::id)
                .collect(Collectors.toSet());
        forests = layers.stream()
                .filter(TreeContent.class::isInstance)
                .map(TreeContent.class::cast)
                .toList();
        IdentityHashMap<TreePage, Stand> keptStands = new IdentityHashMap<>();
        IdentityHashMap<TreeModel, Taper> keptTapers = new IdentityHashMap<>();
        for (TreeContent forest : forests) {
            for (TreePage page : forest.pages()) {
                Stand known = stands.get(page);
                if (known != null) {
                    keptStands.put(page, known);
                }
            }
            for (TreeAsset asset : forest.assets()) {
                keptTapers.put(asset.model(), tapers.computeIfAbsent(asset.model(), Taper::new));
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
        Taper taper = Objects.requireNonNull(tapers.get(stem.model()));
        return Physique.of(stem, taper, conifers.contains(stem.model().species()));
    }

    /** The trees that stand within a distance of a point and are at least so tall, nearest first. */
    List<Stem> around(double x, double z, double metres, double leastHeightMetres) {
        Footprint point = Footprint.point(x, z);
        Region region = Region.around(x, z, metres);
        List<Found> found = new ArrayList<>();
        for (Stand stand : standsIn(region)) {
            TreePage page = stand.page();
            stand.forEachNear(region, tree -> {
                double distance = point.distanceTo(page.x(tree), page.z(tree));
                if (distance <= metres && page.heightMetres(tree) >= leastHeightMetres) {
                    found.add(new Found(stand.stem(tree), distance));
                }
            });
        }
        found.sort(null);
        List<Stem> stems = new ArrayList<>(found.size());
        for (Found each : found) {
            stems.add(each.stem());
        }
        return stems;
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
}
