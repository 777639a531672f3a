package org.verdure.tree.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.verdure.api.PortableObject;
import org.verdure.api.scene.LayerStep;
import org.verdure.api.species.Age;
import org.verdure.api.species.Season;
import org.verdure.api.species.Support;
import org.verdure.api.tree.Specimen;
import org.verdure.api.tree.TreeContent;
import org.verdure.api.tree.TreePage;
import org.verdure.tree.Tree;
import org.verdure.tree.TreeOptions;
import org.verdure.tree.TreeStats;

class TreeTest {
    private static final LayerStep STEP = new LayerStep(new Vector3d(), 0, true);
    private static final TreeOptions HAZEL =
            TreeOptions.DEFAULT.withSpecies("hazel").withDimensions(4, 1);

    @Test
    void theDefaultIsAFifteenMetreOak() {
        try (Tree tree = tree(TreeOptions.DEFAULT)) {
            assertThat(tree.getStats().species()).isEqualTo("oak");
            assertThat(tree.getStats().discreteLeaves()).isEqualTo(12_600);
            assertThat(tree.getBounds().maxY()).isBetween(15.0, 15.6);
            assertThat(tree.getSweptBounds().maxX())
                    .isGreaterThan(tree.getBounds().maxX() + 3);
        }
    }

    @Test
    void itsContentFollowsItsTransformAndIsOtherwiseTheSameObject() {
        try (Tree tree = tree(HAZEL)) {
            TreeContent before = tree.update(STEP);
            assertThat(tree.update(STEP)).isSameAs(before);

            tree.setPosition(747_400.5, 300, -4_309_000.25);
            tree.setScale(2);
            tree.setDimensions(5, 1.5);
            TreeContent after = tree.update(STEP);

            TreePage page = after.pages().get(0);
            assertThat(after.assets().get(0)).isSameAs(before.assets().get(0));
            assertThat(List.of(page.x(0), page.z(0))).containsExactly(747_400.5, -4_309_000.25);
            assertThat(page.heightMetres(0)).isEqualTo(10);
            assertThat(page.widthFactor(0)).isEqualTo(1.5f);
        }
    }

    @Test
    void foliageThinsTheLeavesAndABareTreeKeepsItsBranchesAtEveryLevel() {
        try (Tree tree = tree(HAZEL)) {
            int full = tree.getStats().discreteLeaves();
            tree.setFoliage(0.5);
            assertThat(tree.getStats().discreteLeaves() / (double) full).isCloseTo(0.5, within(0.03));

            tree.setFoliage(0);
            assertThat(tree.getStats().discreteLeaves()).isZero();
            assertThat(tree.getStats().trianglesByLevel())
                    .hasSize(Specimen.ALL_LEVELS)
                    .allMatch(triangles -> triangles > 500);
        }
    }

    @Test
    void aNewStageOrSupportGrowsItAgain() {
        try (Tree tree = tree(HAZEL.withName("Hedge"))) {
            TreeStats free = tree.getStats();
            tree.setStage(Age.MATURE, Season.WINTER);
            assertThat(tree.getStats().discreteLeaves()).isLessThan(free.discreteLeaves() / 10);

            tree.setStage(Age.MATURE, Season.SUMMER);
            double depth = tree.getBounds().maxZ() - tree.getBounds().minZ();
            tree.setSupport(Support.DEFAULT);
            assertThat(tree.getBounds().maxZ() - tree.getBounds().minZ()).isLessThan(depth / 2);

            tree.setSupport(null);
            assertThat(tree.getStats()).isEqualTo(free);
            assertThat(tree.name()).isEqualTo("Hedge");
        }
    }

    @Test
    void aRefusedEditChangesNothing() {
        try (Tree tree = tree(HAZEL)) {
            assertThatThrownBy(() -> tree.setSpecies("baobab")).hasMessageContainingAll("baobab", "birch", "oak");
            assertThatThrownBy(() -> tree.setDimensions(Double.NaN, 1)).hasMessageStartingWith("heightMetres");
            assertThatThrownBy(() -> tree.setDimensions(3, -1)).hasMessageStartingWith("width");
            assertThatThrownBy(() -> tree.setFoliage(2)).hasMessageStartingWith("foliage");
            assertThat(tree.options()).isEqualTo(HAZEL);
        }
        assertThatThrownBy(() -> new Tree(2, Arboretum.GROWER, Arboretum.LIBRARY, HAZEL))
                .hasMessageContaining("protocol");
    }

    @Test
    void aSavedTreeIsRestoredVertexForVertex() {
        TreeOptions ivy = TreeOptions.DEFAULT
                .withSpecies("ivy")
                .withSeed(-9)
                .withFoliage(0.7)
                .withStage(Age.OLD, Season.SPRING)
                .withSupport(new Support(Support.Shape.ARCH, 2, 2.4, 0.5, 0, 3, 0.6, 0.02));
        try (Tree saved = tree(ivy);
                Tree restored = tree(HAZEL)) {
            saved.setPosition(1, 2, 3);
            restored.restore(saved.serialize());

            assertThat(restored.options()).isEqualTo(ivy);
            assertThat(restored.getBounds()).isEqualTo(saved.getBounds());
            assertThat(restored.model().details().get(0).leaves().positions())
                    .isEqualTo(saved.model().details().get(0).leaves().positions());
        }
    }

    @Test
    void closingTwiceIsHarmlessAndEndsItsUse() {
        Tree tree = tree(HAZEL);
        tree.close();
        tree.close();

        assertThatThrownBy(() -> tree.update(STEP)).isInstanceOf(IllegalStateException.class);
    }

    private static Tree tree(TreeOptions options) {
        return new Tree(PortableObject.OBJECT_PROTOCOL, Arboretum.GROWER, Arboretum.LIBRARY, options);
    }
}
