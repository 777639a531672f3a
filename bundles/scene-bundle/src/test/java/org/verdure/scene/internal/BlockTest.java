package org.verdure.scene.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.verdure.scene.internal.Scenes.FOCUS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.verdure.api.Workers;
import org.verdure.api.field.Block;
import org.verdure.api.field.HeightFunction;
import org.verdure.api.field.Landscape;
import org.verdure.api.field.Site;
import org.verdure.api.math.Region;
import org.verdure.api.scene.BlockContent;
import org.verdure.api.scene.BlockPage;
import org.verdure.api.scene.SceneSnapshot;

/** Sites with a height reach the snapshot as triangles. */
class BlockTest {
    /** So many houses, 10 m square and 8 m high, on one spot. */
    private record Houses(double x, double z, int count) implements Site.Footprint {
        @Override
        public boolean excludes(double pointX, double pointZ) {
            return Region.around(x, z, 5).contains(pointX, pointZ);
        }

        @Override
        public Optional<Region> bounds() {
            return Optional.of(Region.around(x, z, 5));
        }

        @Override
        public Optional<Region> obstacles() {
            return bounds();
        }

        @Override
        public List<Block> blocksIn(Region region) {
            List<Block> blocks = new ArrayList<>();
            while (region.contains(x, z) && blocks.size() < count) {
                blocks.add(Block.box(Region.around(x, z, 5), 8));
            }
            return blocks;
        }
    }

    private static LiveScene village(Houses... houses) {
        LiveScene scene = Scenes.on(
                new HeightFunction(new Region(-20, -20, 4000, 20), (x, z) -> 0.5 * x).threadSafe(), Workers.CALLER);
        for (Houses house : houses) {
            scene.add(Site.class, Site.avoiding(house));
        }
        return scene;
    }

    private static List<BlockPage> pagesOf(SceneSnapshot snapshot) {
        return ((BlockContent) snapshot.layers().get(0)).pages();
    }

    @Test
    void aBlockFacesOutwardsFromBelowTheGroundToItsHeight() {
        try (LiveScene scene = village(new Houses(600, 10, 1))) {
            BlockPage page = pagesOf(scene.settleAt(0, FOCUS)).get(0);
            assertThat(page.triangleCount()).isEqualTo(10);
            Vector3f centre = new Vector3f(600f - page.originX(), 302, 10f - page.originZ());
            for (int at = 0; at < 30; at += 3) {
                Vector3f first = vertex(page, at);
                Vector3f normal = vertex(page, at + 1)
                        .sub(first)
                        .cross(vertex(page, at + 2).sub(first));
                assertThat(normal.dot(new Vector3f(first).sub(centre))).isPositive();
            }
            assertThat(page.positions()[1]).isCloseTo(308, within(0.01f));
            assertThat(page.positions()[4]).isLessThan(297);
        }
    }

    @Test
    void aBlockInTheSeaStandsOnItsBedAndRisesAboveItsSurface() {
        HeightFunction bay = new HeightFunction(Region.around(0, 0, 40), (x, z) -> -20).in(Landscape.DRY.withSea(0));
        try (LiveScene scene = Scenes.on(bay, Workers.CALLER)) {
            scene.add(Site.class, Site.avoiding(new Houses(10, 10, 1)));
            float[] positions = pagesOf(scene.settleAt(0, FOCUS)).get(0).positions();
            assertThat(positions[1]).isEqualTo(8);
            assertThat(positions[4]).isLessThan(-20);
        }
    }

    @Test
    void pagesStayTheSameObjectsAsTheFocusMovesAndOtherSitesCome() {
        try (LiveScene scene = village(new Houses(10, 10, 1))) {
            SceneSnapshot first = scene.settleAt(0, FOCUS);
            assertThat(scene.advanceTo(0, new Vector3d(900, 500, 0)).layers()).isSameAs(first.layers());
            scene.add(Site.class, Site.avoiding(new Houses(2000, 10, 1)));
            assertThat(pagesOf(scene.settleAt(0, FOCUS))).hasSize(2).containsAll(pagesOf(first));
            scene.add(Site.class, Site.avoiding(new Houses(30, 10, 1)));
            assertThat(pagesOf(scene.settleAt(0, FOCUS)))
                    .extracting(BlockPage::triangleCount)
                    .containsExactlyInAnyOrder(20, 10);
        }
    }

    @Test
    void pastTheLimitTheNearestPagesAreKept() {
        try (LiveScene scene = village(new Houses(10, 10, 60_000), new Houses(3000, 10, 60_000))) {
            assertThat(pagesOf(scene.settleAt(0, FOCUS)))
                    .extracting(BlockPage::originX)
                    .containsExactly(0);
            assertThat(pagesOf(scene.settleAt(0, new Vector3d(2500, 1500, 0))))
                    .extracting(BlockPage::originX)
                    .containsExactly(2560);
        }
    }

    private static Vector3f vertex(BlockPage page, int index) {
        int at = 3 * page.triangles()[index];
        return new Vector3f(page.positions()[at], page.positions()[at + 1], page.positions()[at + 2]);
    }
}
