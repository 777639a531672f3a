package org.verdure.render.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;
import org.verdure.api.render.Camera;
import org.verdure.api.render.Daylight;
import org.verdure.api.render.Quality;
import org.verdure.api.render.ViewSettings;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.tree.TreeContent;
import org.verdure.api.tree.TreePage;
import org.verdure.api.wind.WindState;
import org.verdure.render.internal.shader.Bindings;

/** Clouds, their shade, and the light inside a wood. */
class AtmosphereTest {
    private static final Camera EYE = new Camera(128, 1.7, 128, 0, 35, 60);
    private static final SceneSnapshot PLAIN = Stage.ground(EYE, 4000, (x, z) -> 0, null);

    private static Daylight cloudy(double cover) {
        return new Daylight(180, 50, 60_000, cover, 0);
    }

    @Test
    void cloudsHideMoreSkyAsTheirCoverGrows() {
        try (GpuView view = Stage.open("")) {
            long[] pale = Arrays.stream(new double[] {0, 0.35, 0.6})
                    .mapToLong(cover -> Stage.count(
                            view.still(PLAIN, EYE, cloudy(cover)), argb -> Stage.blue(argb) < Stage.red(argb) + 25))
                    .toArray();
            assertThat(pale[0]).isZero();
            assertThat(pale[1]).isGreaterThan(1000);
            assertThat(pale[2]).isGreaterThan(2 * pale[1]);
        }
    }

    @Test
    void cloudsShadeSomeOfTheFarLand() {
        Camera high = new Camera(128, 3000, 128, 0, -90, 60);
        try (GpuView view = Stage.open("shadow")) {
            assertThat(Stage.count(view.still(PLAIN, high, cloudy(0)), argb -> Stage.green(argb) < 200))
                    .isZero();
            assertThat(Stage.count(view.still(PLAIN, high, cloudy(0.5)), argb -> Stage.green(argb) < 200))
                    .isBetween(2000L, 30_000L);
        }
    }

    @Test
    void theEyeOpensUnderCrownsGraduallyAndAtOnceForAStill() {
        TreePage.Builder page = new TreePage.Builder(0, 0);
        for (int tree = 0; tree < 36; tree++) {
            page.add(0, 103 + 10 * (tree % 6), 0, 95 + 10 * Math.floorDiv(tree, 6), 16, tree);
        }
        SceneSnapshot wood =
                Stage.with(PLAIN, 0, WindState.STILL, new TreeContent(List.of(Stage.OAK), List.of(page.build())));
        Bindings bindings = new Bindings(Stage.PIPELINES);
        DoubleSupplier roofed =
                () -> Float.intBitsToFloat(bindings.buffer("roofed").read(0, 1)[0]);
        try (GpuView view =
                new GpuView(bindings, new ViewSettings(64, 36, Quality.MINIMUM, ""), Tier.of(Quality.MINIMUM))) {
            view.still(Stage.with(PLAIN, 0, WindState.STILL), EYE, cloudy(0));
            assertThat(roofed.getAsDouble()).isZero();
            view.draw(wood, EYE, cloudy(0));
            assertThat(roofed.getAsDouble()).isBetween(0.01, 0.05);
            view.still(wood, EYE, cloudy(0));
            assertThat(roofed.getAsDouble()).isGreaterThan(0.8);
        }
    }
}
