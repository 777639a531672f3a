package org.verdure.scene.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.verdure.api.Workers;
import org.verdure.api.cover.CoverContent;
import org.verdure.api.field.Channel;
import org.verdure.api.field.FieldSource;
import org.verdure.api.field.Lattice;
import org.verdure.api.field.ScalarField;
import org.verdure.api.math.Region;
import org.verdure.api.placement.PlacementSettings;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.scene.VegetationProvider;
import org.verdure.api.species.Age;
import org.verdure.api.species.Season;
import org.verdure.api.species.Species;
import org.verdure.api.tree.Specimen;
import org.verdure.api.tree.TreeAsset;
import org.verdure.api.tree.TreeContent;
import org.verdure.api.tree.TreeGrower;
import org.verdure.api.tree.TreePage;
import org.verdure.ecology.internal.EcologyPlacer;
import org.verdure.grass.GrassProvider;
import org.verdure.grass.GrassSettings;
import org.verdure.species.internal.Library;
import org.verdure.tree.forest.ForestOptions;
import org.verdure.tree.forest.ForestProvider;
import org.verdure.tree.internal.Grower;

/** Live edits keep the tree models, forest pages and grass patches that they cannot reach. */
class VegetationEditTest {
    private static final Library LIBRARY = new Library();
    private static final Vector3d FOCUS = new Vector3d(0, 402, 0);
    private static final TreeAsset BUSH = new Grower()
            .prepare(new Grower().grow(LIBRARY.named("gorse"), 0, Age.YOUNG, Season.SUMMER), Workers.CALLER);

    /** What each asset was grown as, though all look alike. */
    private final IdentityHashMap<TreeAsset, String> grown = new IdentityHashMap<>();

    private record Ground(Region extent, Map<Channel, ScalarField> channels, boolean isOverride)
            implements FieldSource {
        @Override
        public Optional<Lattice> lattice() {
            return Optional.of(Lattice.spanning(extent, 6));
        }
    }

    private static FieldSource mound(double x, double z) {
        return new Ground(Region.around(x, z, 7), Map.of(Channel.HEIGHT, (east, south) -> 403 + 0.02 * east), true);
    }

    private LiveScene wood(PlacementSettings.Builder settings) {
        String[] last = {""};
        TreeGrower grower = (TreeGrower) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {TreeGrower.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("grow")) {
                        Specimen specimen = (Specimen) arguments[0];
                        last[0] = specimen.species().id() + specimen.seed() + specimen.age();
                        return BUSH.model();
                    }
                    TreeAsset asset =
                            new TreeAsset(BUSH.model(), BUSH.barkClusters(), BUSH.leafClusters(), BUSH.impostor());
                    grown.put(asset, last[0]);
                    return asset;
                });
        LiveScene scene = Scenes.on(
                new Ground(Region.around(0, 0, 300), Map.of(Channel.HEIGHT, (x, z) -> 400 + 0.02 * x), false),
                Workers.CALLER);
        List.of("oak", "birch", "hazel", "meadow-grass").forEach(id -> scene.add(Species.class, LIBRARY.named(id)));
        scene.add(
                VegetationProvider.class,
                new ForestProvider(new EcologyPlacer(), grower, ForestOptions.of(settings.build())));
        scene.add(
                VegetationProvider.class,
                new GrassProvider(new EcologyPlacer(), GrassSettings.DEFAULT.withRadius(110, true), List.of()));
        return scene;
    }

    @Property(tries = 4, seed = "5")
    void anEditKeepsFarPagesAndPatchesAndEqualsARebuild(
            @ForAll @IntRange(min = -130, max = -70) int x, @ForAll @IntRange(min = -60, max = 60) int z) {
        try (LiveScene edited = wood(PlacementSettings.builder());
                LiveScene rebuilt = wood(PlacementSettings.builder())) {
            SceneSnapshot before = edited.settleAt(0, FOCUS);
            edited.add(FieldSource.class, mound(x, z));
            rebuilt.add(FieldSource.class, mound(x, z));
            SceneSnapshot after = edited.settleAt(0, FOCUS);

            // Pages and patches are equal only if they share their arrays.
            assertThat(trees(after).pages())
                    .filteredOn(trees(before).pages()::contains)
                    .hasSizeGreaterThanOrEqualTo(trees(before).pages().size() / 3);
            assertThat(grass(after).patches())
                    .filteredOn(grass(before).patches()::contains)
                    .hasSizeGreaterThan(grass(before).patches().size() / 10);
            assertThat(grass(after).kinds().get(0))
                    .isSameAs(grass(before).kinds().get(0));
            assertThat(contentOf(after))
                    .isEqualTo(contentOf(rebuilt.settleAt(0, FOCUS)))
                    .isNotEqualTo(contentOf(before));
        }
    }

    @Test
    void aCountPlacesEveryTreeAgainButGrowsNoModelAgain() {
        try (LiveScene scene = wood(PlacementSettings.builder().count(2000))) {
            TreeContent before = trees(scene.settleAt(0, FOCUS));
            int models = grown.size();
            scene.add(FieldSource.class, mound(200, 200));

            assertThat(trees(scene.settleAt(0, FOCUS)).pages()).isNotEmpty().noneMatch(before.pages()::contains);
            assertThat(grown).hasSize(models);
        }
    }

    private static TreeContent trees(SceneSnapshot snapshot) {
        return (TreeContent) snapshot.layers().get(0);
    }

    private static CoverContent grass(SceneSnapshot snapshot) {
        return (CoverContent) snapshot.layers().get(1);
    }

    /** A line for each page and patch. Assets go by what they are, since their order is that of their growing. */
    private List<String> contentOf(SceneSnapshot snapshot) {
        List<String> lines = new ArrayList<>();
        for (TreePage page : trees(snapshot).pages()) {
            int[] records = page.records().clone();
            for (int tree = 0; tree < page.count(); tree++) {
                String model = grown.get(trees(snapshot).assets().get(page.asset(tree)));
                records[(tree + 1) * TreePage.INTS_PER_TREE - 1] +=
                        String.valueOf(model).hashCode() - page.asset(tree);
            }
            lines.add("trees " + page.originX() + " " + page.originZ() + " " + Arrays.hashCode(records));
        }
        grass(snapshot)
                .patches()
                .forEach(patch -> lines.add("grass " + patch.originX() + " " + patch.originZ() + " " + patch.tufts()
                        + " " + patch.baseHeight() + " "
                        + Arrays.deepHashCode(new int[][] {patch.samples(), patch.blocked()})));
        return lines;
    }
}
