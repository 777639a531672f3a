package org.verdure.render.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleFunction;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.verdure.api.math.Curves;
import org.verdure.api.render.Camera;
import org.verdure.api.render.Daylight;
import org.verdure.api.render.Picture;
import org.verdure.api.render.Quality;
import org.verdure.api.render.ViewSettings;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.species.Colour;
import org.verdure.api.tree.TreeAsset;
import org.verdure.api.tree.TreeContent;
import org.verdure.api.tree.TreePage;
import org.verdure.api.wind.WindState;
import org.verdure.scene.internal.LiveScene;

/** Changes of detail must not show. Frames are stills, since a sequence's history would smooth a jump over. */
class TransitionTest {
    private static final int WIDTH = 160;
    private static final int HEIGHT = 90;
    /** A lens whose pixels are those of 1080 rows at 60 degrees, so that levels change where they do in use. */
    private static final double FOV_DEGREES = 5.5;

    private static final double FOCAL_PIXELS = HEIGHT / (2 * Math.tan(Math.toRadians(FOV_DEGREES / 2)));
    private static final double STEP = 1.05;
    private static final double MAX_COVERAGE_JUMP = 0.025;
    private static final double MAX_COLOUR_JUMP = 0.014;
    private static final double CROWN_METRES = 9;
    private static final Daylight CLEAR = new Daylight(235, 34, 60_000, 0, 0);

    private static final Tier FULL = Tier.of(Quality.FULL);
    private static final Tier QUICK =
            new Tier(FULL.errorPixels(), FULL.impostorPixels(), FULL.bladePixels(), 384, 1, 2, 1);

    /** The largest change between neighbouring frames, in the share of the subject covered and in sRGB colour. */
    private record Jumps(double coverage, double colour) {}

    private record Frame(SceneSnapshot snapshot, Camera camera) {}

    private static GpuView open(String diagnostic) {
        return Stage.open(new ViewSettings(WIDTH, HEIGHT, Quality.FULL, diagnostic), QUICK);
    }

    /** A row of trees across the view, so that even at 2 km there are pixels enough to measure. */
    private static SceneSnapshot row(TreeAsset asset) {
        TreePage.Builder page = new TreePage.Builder(0, 0);
        for (int tree = -8; tree <= 8; tree++) {
            page.add(0, 128 + 15 * tree, 0, 0, 16, tree);
        }
        return Stage.with(
                SceneSnapshot.EMPTY, 0, WindState.STILL, new TreeContent(List.of(asset), List.of(page.build())));
    }

    private static Camera facingTheRow(double metres) {
        return new Camera(128, 9, metres, 0, 0, FOV_DEGREES);
    }

    /** The mean light in the middle of a picture, over a window in pixels whose edges may cut through them. */
    private static Vector3d mean(Picture picture, double width, double height) {
        Vector3d sum = new Vector3d();
        for (int index = 0; index < WIDTH * HEIGHT; index++) {
            double share = Curves.saturate(width / 2 + 0.5 - Math.abs(index % WIDTH + 0.5 - WIDTH / 2.0))
                    * Curves.saturate(height / 2 + 0.5 - Math.abs(Math.floorDiv(index, WIDTH) + 0.5 - HEIGHT / 2.0));
            int argb = picture.argb()[index];
            sum.add(
                    share * linear(Stage.red(argb)),
                    share * linear(Stage.green(argb)),
                    share * linear(Stage.blue(argb)));
        }
        return sum.div(width * height);
    }

    private static double linear(int level) {
        return Colour.decode(level / 255.0);
    }

    private static Vector3d encoded(Vector3d light) {
        return new Vector3d(Colour.encode(light.x), Colour.encode(light.y), Colour.encode(light.z));
    }

    /** Each frame is compared with the one before over the same piece of the world, at most {@code tallMetres} high. */
    private static Jumps approach(double from, double to, double tallMetres, DoubleFunction<Frame> frames) {
        double coverage = 0;
        double colour = 0;
        try (GpuView masks = open("vegetation");
                GpuView lit = open("")) {
            Picture[] before = null;
            for (double metres = from; metres > to / STEP; metres /= STEP) {
                Frame frame = frames.apply(metres);
                Picture[] now = {
                    masks.still(frame.snapshot(), frame.camera(), CLEAR),
                    lit.still(frame.snapshot(), frame.camera(), CLEAR)
                };
                if (before != null) {
                    double rows = Math.min(HEIGHT, tallMetres * FOCAL_PIXELS / metres);
                    double covered =
                            Math.abs(mean(now[0], WIDTH, rows).y - mean(before[0], WIDTH / STEP, rows / STEP).y);
                    double tinted = encoded(mean(now[1], WIDTH, rows))
                            .distance(encoded(mean(before[1], WIDTH / STEP, rows / STEP)));
                    coverage = Math.max(coverage, covered);
                    colour = Math.max(colour, tinted);
                }
                before = now;
            }
        }
        return new Jumps(coverage, colour);
    }

    private static Jumps approach(TreeAsset asset, double from, double to) {
        SceneSnapshot row = row(asset);
        return approach(from, to, 18, metres -> new Frame(row, facingTheRow(metres)));
    }

    @Test
    @Tag("long")
    void treesDoNotJumpFromTwoKilometresToTwoMetres() {
        Jumps jumps = approach(Stage.OAK, 2000, CROWN_METRES + 2);
        assertThat(jumps.coverage()).isLessThan(MAX_COVERAGE_JUMP);
        assertThat(jumps.colour()).isLessThan(MAX_COLOUR_JUMP);
    }

    @Test
    @Tag("long")
    void aMeadowDoesNotJumpFromTwoKilometresToTwoMetres() {
        try (LiveScene scene = Stage.scene(new Camera(0, 0, 0, 0, 0, 60), 2500, (x, z) -> 0, Stage.SWARD)) {
            Jumps jumps = approach(2000, 2, Double.POSITIVE_INFINITY, metres -> {
                Camera camera = new Camera(0, 0.4 + 0.5 * metres, Math.sqrt(0.75) * metres, 0, -30, FOV_DEGREES);
                return new Frame(scene.settleAt(0, camera.position()), camera);
            });
            assertThat(jumps.coverage()).isLessThan(MAX_COVERAGE_JUMP);
            assertThat(jumps.colour()).isLessThan(MAX_COLOUR_JUMP);
        }
    }

    @Test
    void theApproachNoticesATreeWithAnotherOnesImpostor() {
        TreeAsset oak = Stage.OAK;
        TreeAsset wrong = new TreeAsset(oak.model(), oak.barkClusters(), oak.leafClusters(), Stage.CONIFER.impostor());
        double start = 2
                * FOCAL_PIXELS
                / FULL.impostorPixels()
                * 16
                / oak.model().heightMetres()
                * wrong.impostor().radiusMetres();
        Jumps jumps = approach(wrong, 1.15 * start, start);
        assertThat(jumps.coverage()).isGreaterThan(MAX_COVERAGE_JUMP);
        assertThat(jumps.colour()).isGreaterThan(MAX_COLOUR_JUMP);
    }

    @Test
    void aCameraTremblingOnAThresholdChangesNothing() {
        SceneSnapshot tree = Stage.with(SceneSnapshot.EMPTY, 0, WindState.STILL, Stage.tree(Stage.OAK, 128, 0));
        try (GpuView view = open("")) {
            double near = 100;
            double far = 1000;
            while (far - near > 0.5) {
                double middle = (near + far) / 2;
                view.still(tree, facingTheRow(middle), CLEAR);
                if (view.stats().counts().get("impostorTrees") == 0) {
                    near = middle;
                } else {
                    far = middle;
                }
            }
            view.still(tree, facingTheRow((near + far) / 2), CLEAR);
            Set<List<Long>> choices = new HashSet<>();
            DoubleSummaryStatistics light = new DoubleSummaryStatistics();
            for (int frame = 1; frame <= 40; frame++) {
                SceneSnapshot later = Stage.with(
                        tree, frame / 60.0, WindState.STILL, tree.layers().getFirst());
                view.draw(later, facingTheRow(frame % 2 == 0 ? near : far), CLEAR);
                choices.add(List.of(
                        view.stats().counts().get("impostorTrees"),
                        view.stats().counts().get("meshTrees")));
                if (frame > 20) {
                    light.accept(Colour.encode(mean(view.read(), 60, 60).y));
                }
            }
            assertThat(choices).hasSize(1);
            assertThat(light.getMax() - light.getMin()).isLessThan(1 / 255.0);
        }
    }
}
