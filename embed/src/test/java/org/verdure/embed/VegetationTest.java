package org.verdure.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.verdure.api.cover.CoverContent;
import org.verdure.api.field.Site;
import org.verdure.api.interaction.Walker;
import org.verdure.api.math.Region;
import org.verdure.api.placement.PlacementSettings;
import org.verdure.api.placement.Plant;
import org.verdure.api.scene.LayerStep;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.tree.TreeContent;
import org.verdure.api.tree.TreePage;
import org.verdure.grass.GrassSettings;
import org.verdure.tree.TreeOptions;
import org.verdure.tree.forest.ForestOptions;

class VegetationTest {
    private static final Region PLOT = Region.around(0, 0, 100);
    private static final Vector3d EYE = new Vector3d(0, 52, 0);

    private static PlacementSettings birches(int count) {
        return PlacementSettings.builder().species("birch").count(count).build();
    }

    @Test
    void aHostCanOwnATreeAForestAndGrass() {
        try (Vegetation vegetation =
                        Vegetation.on(PLOT, (x, z) -> 50).forest(birches(1)).build();
                var tree = Vegetation.tree(TreeOptions.DEFAULT.withSpecies("birch"));
                var forest = vegetation.newForest(ForestOptions.of(birches(40)));
                var grass = vegetation.newGrass(GrassSettings.DEFAULT.withRadius(10, true))) {
            assertThat(tree.model().species()).isEqualTo("birch");
            assertThat(forest.getPlacements()).hasSize(40);
            assertThat(grass.update(new LayerStep(EYE, 0, true)).patches()).isNotEmpty();
            assertThat(vegetation.plantsIn(PLOT)).hasSizeLessThan(40);
        }
    }

    @Test
    void noFrameworkIsOnTheClassPath() {
        assertThatThrownBy(() -> Class.forName("org.osgi.framework.Bundle")).isInstanceOf(ClassNotFoundException.class);
    }

    @Test
    void aHostsHeightsGiveMeshesAndInstancesWithoutLeavingItsThread() {
        Set<Thread> callers = ConcurrentHashMap.newKeySet();
        try (Vegetation vegetation = Vegetation.on(PLOT, (x, z) -> {
                    callers.add(Thread.currentThread());
                    return 50 + 0.1 * x;
                })
                .forest(birches(60))
                .build()) {
            TreeContent trees = vegetation.treesAround(EYE).get(0);

            assertThat(trees.pages().stream().mapToInt(TreePage::count).sum()).isEqualTo(60);
            assertThat(trees.assets().get(0).model().details().get(0).bark().triangleCount())
                    .isGreaterThan(1000);
        }
        assertThat(callers).containsExactly(Thread.currentThread());
    }

    @Test
    void forestsKeepTheirIdsApartAndOffTheHostsSites() {
        try (Vegetation vegetation = Vegetation.on(PLOT, (x, z) -> 50)
                .forest(birches(40))
                .forest(birches(40))
                .provide(Site.class, Site.avoiding((x, z) -> x < 0))
                .build()) {
            List<Plant> plants = vegetation.plantsIn(PLOT);

            assertThat(plants).isNotEmpty().allMatch(plant -> plant.x() >= 0);
            assertThat(plants).extracting(Plant::id).doesNotHaveDuplicates();
        }
    }

    @Test
    void eachFrameCarriesGrassTheHostsWindAndAWalkersTrail() {
        try (Vegetation vegetation = Vegetation.on(PLOT, (x, z) -> 50)
                .forest(birches(0))
                .grass(20, "meadow-grass")
                .wind((position, seconds, dest) -> dest.set(7, 0, 0))
                .build()) {
            Walker walker = new Walker(vegetation.interactions(), "player");
            SceneSnapshot frame = vegetation.scene().settleAt(0, EYE);
            for (int tick = 0; tick <= 60; tick++) {
                walker.moveTo(tick / 30.0, 0, tick / 60.0);
                frame = vegetation.scene().advanceTo(tick / 60.0, EYE);
            }

            assertThat(frame.layers()).hasAtLeastOneElementOfType(CoverContent.class);
            assertThat(frame.wind().velocityAt(0, 0, new Vector2d()).x).isEqualTo(7);
            assertThat(frame.touch().at(1.5, 0, new Vector3d()).y).isPositive();
            assertThat(frame.touch().at(1.5, 5, new Vector3d()).y).isZero();
        }
    }
}
