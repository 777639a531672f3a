package org.verdure.render.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.verdure.api.render.Camera;
import org.verdure.api.render.Daylight;
import org.verdure.api.render.Picture;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.tree.TreeContent;
import org.verdure.api.wind.WindState;
import org.verdure.render.internal.shader.Diagnostic;

/** The diagnostic views show what their legends say. */
class DiagnosticTest {
    private static final Camera EYE = new Camera(0, 1.7, 30, 0, 8, 60);
    private static final SceneSnapshot MEADOW = Stage.ground(EYE, 400, (x, z) -> 0, Stage.SWARD);
    private static final TreeContent OAK = Stage.tree(Stage.OAK, 0, 12);

    private static long reds(Picture picture) {
        return Stage.count(picture, argb -> Stage.red(argb) > 60 + Math.max(Stage.green(argb), Stage.blue(argb)));
    }

    private static long greens(Picture picture) {
        return Stage.count(picture, argb -> Stage.green(argb) > 30 + Math.max(Stage.red(argb), Stage.blue(argb)));
    }

    private static Picture draw(String diagnostic, SceneSnapshot snapshot, Camera camera) {
        try (GpuView view = Stage.open(diagnostic)) {
            view.draw(snapshot, camera, Daylight.DEFAULT);
            return view.read();
        }
    }

    @Test
    void eachShowsSomethingOfItsOwn() {
        SceneSnapshot snapshot =
                Stage.with(MEADOW, 0, Stage.steady(5, 0), MEADOW.layers().getFirst(), OAK);
        Set<Double> seen = new HashSet<>();
        for (String name : Diagnostic.legends().keySet()) {
            assertThat(seen.add(Stage.coverage(draw(name, snapshot, EYE))))
                    .as(name)
                    .isTrue();
        }
    }

    @Test
    void inAGaleTreesAndBladesCastFromWhereTheyAreDrawn() {
        Picture tree = draw("parity", Stage.with(MEADOW, 3, Stage.steady(0, -30), OAK), EYE);
        assertThat(greens(tree)).isGreaterThan(1000).isGreaterThan(20 * reds(tree));
        // Some blades are edge-on to the sun, and fall between its texels.
        SceneSnapshot grass =
                Stage.with(MEADOW, 3, Stage.steady(30, 0), MEADOW.layers().getFirst());
        Picture blades = draw("parity", grass, new Camera(0, 1.7, 30, 0, -50, 20));
        assertThat(greens(blades)).isGreaterThan(1000).isGreaterThan(6 * reds(blades));
    }

    @Test
    void bladesAreRootedOnASlopeAndATreeInTheAirShowsRed() {
        SceneSnapshot slope = Stage.ground(EYE, 400, (x, z) -> 0.3 * x + 0.4 * Math.sin(z / 3), Stage.SWARD);
        Picture rooted = draw("fit", slope, EYE);
        assertThat(greens(rooted)).isGreaterThan(5000);
        assertThat(reds(rooted)).isZero();
        assertThat(reds(draw("fit", Stage.with(slope, 0, WindState.STILL, Stage.tree(Stage.OAK, -4, 12)), EYE)))
                .isGreaterThan(3000);
    }

    @Test
    void aSecondCrownBehindTheFirstAddsLayers() {
        try (GpuView view = Stage.open("layers")) {
            Camera camera = new Camera(0, 9, 60, 0, 0, 25);
            view.draw(Stage.with(SceneSnapshot.EMPTY, 0, WindState.STILL, OAK), camera, Daylight.DEFAULT);
            Map<String, Long> one = view.stats().counts();
            assertThat(one.get("alphaPixels")).isEqualTo(Stage.count(view.read(), argb -> (argb & 0xffffff) != 0));
            assertThat(one.get("alphaLayersP95")).isGreaterThan(one.get("alphaFragments") / one.get("alphaPixels"));
            TreeContent behind = Stage.tree(Stage.OAK, 0, 11);
            view.draw(Stage.with(SceneSnapshot.EMPTY, 0, WindState.STILL, OAK, behind), camera, Daylight.DEFAULT);
            assertThat(view.stats().counts().get("alphaFragments")).isGreaterThan(one.get("alphaFragments") * 3 / 2);
        }
    }
}
