package org.verdure.scene.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verdure.scene.internal.Scenes.FOCUS;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.verdure.api.Workers;
import org.verdure.api.field.Channel;
import org.verdure.api.field.FieldSource;
import org.verdure.api.field.Lattice;
import org.verdure.api.field.ScalarField;
import org.verdure.api.field.Site;
import org.verdure.api.math.Region;
import org.verdure.api.placement.PlacementSettings;
import org.verdure.api.placement.Population;
import org.verdure.api.scene.LayerContent;
import org.verdure.api.scene.LayerStep;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.scene.TerrainTile;
import org.verdure.api.scene.VegetationLayer;
import org.verdure.api.scene.VegetationProvider;
import org.verdure.api.scene.World;
import org.verdure.api.species.Species;
import org.verdure.api.tree.TreeContent;
import org.verdure.ecology.internal.EcologyPlacer;
import org.verdure.species.internal.Library;
import org.verdure.tree.forest.ForestOptions;
import org.verdure.tree.forest.ForestProvider;
import org.verdure.tree.internal.Grower;

/** Live edits keep the terrain tiles that they cannot reach. */
class EditTest {
    private static final Species OAK = new Library().named("oak");
    private static final Region EXTENT = Region.around(0, 0, 90);
    private static final PlacementSettings.Builder NATURAL =
            PlacementSettings.builder().shrubsPerHectare(0);

    /** A slope that a host can raise a mound on. */
    private static final class Clay implements FieldSource {
        private Region mound = new Region(0, 0, 0, 0);

        @Override
        public Region extent() {
            return EXTENT;
        }

        @Override
        public Optional<Lattice> lattice() {
            return Optional.of(Lattice.spanning(EXTENT, 2));
        }

        @Override
        public Map<Channel, ScalarField> channels() {
            Region raised = mound;
            return Map.of(Channel.HEIGHT, (x, z) -> 400 + 0.2 * x + (raised.contains(x, z) ? 3 : 0));
        }

        @Override
        public long revision() {
            return mound.isEmpty() ? 0 : 1;
        }

        @Override
        public Region changedSince(long revision) {
            return mound;
        }
    }

    private record Yard(Region ground) implements Site.Footprint {
        @Override
        public boolean excludes(double x, double z) {
            return ground.contains(x, z);
        }

        @Override
        public Optional<Region> bounds() {
            return Optional.of(ground);
        }
    }

    /** A forest's canopy without its trees, or without a forest a cover that takes its colour from 12 m away. */
    private record Tint(Stratum stratum, Optional<VegetationProvider> forest) implements VegetationProvider {
        @Override
        public VegetationLayer plant(World world) {
            Optional<VegetationLayer> trees = forest.map(provider -> provider.plant(world));
            return new VegetationLayer() {
                @Override
                public LayerContent update(LayerStep step) {
                    return new TreeContent(List.of(), List.of());
                }

                @Override
                public Optional<Population> population() {
                    return trees.flatMap(VegetationLayer::population);
                }

                @Override
                public int groundColourAt(double x, double z) {
                    return trees.isPresent()
                            ? 0
                            : 0xff000000 | (int) (255 * world.canopy().at(x + 12, z));
                }

                @Override
                public double reachMetres() {
                    return trees.map(VegetationLayer::reachMetres).orElse(12.0);
                }

                @Override
                public void close() {
                    trees.ifPresent(VegetationLayer::close);
                }
            };
        }
    }

    private static LiveScene wood(FieldSource terrain, PlacementSettings.Builder settings) {
        LiveScene scene = Scenes.on(terrain, Workers.CALLER);
        scene.add(Species.class, OAK);
        VegetationProvider forest =
                new ForestProvider(new EcologyPlacer(), new Grower(), ForestOptions.of(settings.build()));
        scene.add(VegetationProvider.class, new Tint(VegetationProvider.Stratum.WOODY, Optional.of(forest)));
        scene.add(VegetationProvider.class, new Tint(VegetationProvider.Stratum.GROUND, Optional.empty()));
        return scene;
    }

    @Property(tries = 8, seed = "3")
    void aNewSiteKeepsFarTilesAndEqualsARebuild(
            @ForAll @IntRange(min = -95, max = 95) int x, @ForAll @IntRange(min = -95, max = 95) int z) {
        Site yard = Site.avoiding(new Yard(Region.around(x, z, 9)));
        try (LiveScene edited = wood(new Clay(), NATURAL);
                LiveScene rebuilt = wood(new Clay(), NATURAL)) {
            List<TerrainTile> before = tilesOf(edited.settleAt(0, FOCUS));
            edited.add(Site.class, yard);
            rebuilt.add(Site.class, yard);
            List<TerrainTile> after = tilesOf(edited.settleAt(0, FOCUS));

            assertThat(after).filteredOn(before::contains).hasSizeGreaterThan(after.size() / 5);
            assertThat(contentOf(after))
                    .isEqualTo(contentOf(tilesOf(rebuilt.settleAt(0, FOCUS))))
                    .isNotEqualTo(contentOf(before));
        }
    }

    @Test
    void aRaisedRevisionIsNoticedAndEqualsARebuild() {
        Clay clay = new Clay();
        try (LiveScene edited = wood(clay, NATURAL);
                LiveScene rebuilt = wood(clay, NATURAL)) {
            List<TerrainTile> before = tilesOf(edited.settleAt(0, FOCUS));
            clay.mound = Region.around(80, 80, 6);
            SceneSnapshot after = edited.advanceTo(0, FOCUS);

            assertThat(edited.awaitWorld().fields().revision()).isEqualTo(1);
            assertThat(contentOf(tilesOf(after)))
                    .isEqualTo(contentOf(tilesOf(rebuilt.settleAt(0, FOCUS))))
                    .isNotEqualTo(contentOf(before));
        }
    }

    @Test
    void aCountSpreadsAnEditOverTheWholeTerrain() {
        try (LiveScene scene = wood(new Clay(), PlacementSettings.builder().count(300))) {
            List<TerrainTile> before = tilesOf(scene.settleAt(0, FOCUS));
            scene.add(Site.class, Site.avoiding(new Yard(Region.around(70, 70, 15))));

            assertThat(tilesOf(scene.settleAt(0, FOCUS))).noneMatch(before::contains);
        }
    }

    @Test
    void anEditThatComesWithNewPlantsKeepsNothing() {
        try (LiveScene scene = wood(new Clay(), NATURAL)) {
            List<TerrainTile> before = tilesOf(scene.settleAt(0, FOCUS));
            scene.add(Site.class, Site.avoiding(new Yard(Region.around(70, 70, 15))));
            scene.add(Species.class, new Library().named("birch"));

            assertThat(tilesOf(scene.settleAt(0, FOCUS))).noneMatch(before::contains);
        }
    }

    /** A tile equals another only if it shares its arrays. */
    private static List<TerrainTile> tilesOf(SceneSnapshot snapshot) {
        return snapshot.terrain().levels().stream()
                .flatMap(level -> level.tiles().stream())
                .toList();
    }

    private static List<Integer> contentOf(List<TerrainTile> tiles) {
        return tiles.stream()
                .map(tile -> Arrays.deepHashCode(
                        new Object[] {tile.heights(), tile.waterDepths(), tile.substrate(), tile.cover(), tile.habitat()
                        }))
                .toList();
    }
}
