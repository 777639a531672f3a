package org.verdure.api.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Size;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.verdure.api.interaction.TouchField;
import org.verdure.api.math.Bounds;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.scene.TerrainView;
import org.verdure.api.species.WindResponse;
import org.verdure.api.tree.Impostor;
import org.verdure.api.tree.Texture;
import org.verdure.api.tree.TreeAsset;
import org.verdure.api.tree.TreeContent;
import org.verdure.api.tree.TreeDetail;
import org.verdure.api.tree.TreeModel;
import org.verdure.api.tree.TreePage;
import org.verdure.api.wind.WindState;

/** One tree at twice its model's size, whose levels are good from 40 m and 100 m, and its impostor from 250 m. */
class DetailChooserTest {
    private static final double FOCAL_PIXELS = 1000;
    private static final SceneSnapshot FRAME = frame();

    private final DetailChooser chooser = new DetailChooser(1);

    private static SceneSnapshot frame() {
        List<TreeDetail> details = Stream.of(0f, 0.02f, 0.05f)
                .map(error -> new TreeDetail(error, null, null))
                .toList();
        TreeModel model =
                new TreeModel("oak", 8, new Bounds(-2, 0, -2, 2, 8, 2), details, null, null, WindResponse.DEFAULT);
        Texture atlas = new Texture(512, List.of());
        TreeAsset asset = new TreeAsset(model, List.of(), List.of(), new Impostor(4, 4, atlas, atlas, atlas));
        TreePage page = new TreePage.Builder(0, 0).add(0, 0, 0, 0, 16, 0).build();
        return new SceneSnapshot(
                0,
                0,
                TerrainView.NONE,
                List.of(new TreeContent(List.of(asset), List.of(page))),
                WindState.STILL,
                TouchField.UNTOUCHED);
    }

    /** From the tree's bounding sphere. */
    private PageDetail at(double metres, double focalPixels) {
        return chooser.choose(FRAME, new Vector3d(8 + metres, 8, 0), focalPixels)
                .get(0);
    }

    private int levelAt(double metres) {
        return at(metres, FOCAL_PIXELS).levels()[0];
    }

    @Test
    void anApproachRefinesJustAsEachErrorReachesAPixel() {
        List<Integer> changes = new ArrayList<>();
        for (int metres = 2000, level = PageDetail.IMPOSTOR; metres >= 0; metres--) {
            if (levelAt(metres + 0.5) != level) {
                level = levelAt(metres + 0.5);
                changes.add(metres + 1);
            }
        }
        assertThat(changes).containsExactly(250, 100, 40);
    }

    @Test
    void aCameraTremblingOnAThresholdChangesNothing() {
        PageDetail first = at(99, FOCAL_PIXELS);
        for (int frame = 0; frame < 10; frame++) {
            assertThat(at(frame % 2 == 0 ? 104 : 98, FOCAL_PIXELS)).isSameAs(first);
        }
        assertThat(levelAt(111)).isEqualTo(2);
    }

    @Test
    void zoomingInRefinesAFarTree() {
        assertThat(levelAt(900)).isEqualTo(PageDetail.IMPOSTOR);
        assertThat(at(900, 10 * FOCAL_PIXELS).levels()[0]).isEqualTo((byte) 1);
    }

    @Property(tries = 50, seed = "3")
    void afterAnyJumpsTheLevelIsWithinItsBand(@ForAll @Size(12) List<@DoubleRange(max = 600) Double> path) {
        DetailChooserTest fresh = new DetailChooserTest();
        for (double metres : path) {
            assertThat(fresh.levelAt(metres)).isBetween(exact(metres / 1.101), exact(metres * 1.001));
        }
    }

    private static int exact(double metres) {
        return metres >= 250 ? PageDetail.IMPOSTOR : metres >= 100 ? 2 : metres >= 40 ? 1 : 0;
    }
}
