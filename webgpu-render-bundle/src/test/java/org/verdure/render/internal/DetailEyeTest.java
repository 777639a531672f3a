package org.verdure.render.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class DetailEyeTest {
    private static final double TICK = 1 / 60.0;

    private final DetailEye eye = new DetailEye(new Vector3d());

    private double walk(double from, double to, int ticks) {
        for (int tick = 1; tick <= ticks; tick++) {
            double before = eye.position().x();
            eye.follow(new Vector3d(from + (to - from) * tick / ticks, 0, 0), TICK);
            assertThat(eye.position().x()).isCloseTo(before, within(0.06));
        }
        return eye.position().x();
    }

    @Test
    void onePlaceIsReachedLaterGoingThanComingBack() {
        double going = walk(0, 5, 300);
        walk(5, 10, 300);
        assertThat(walk(10, 5, 300) - going).isCloseTo(2 * DetailEye.SLACK_METRES, within(1e-6));
    }

    @Test
    void aBriefExcursionMovesNothingAndALongOneDoes() {
        walk(1.5, 1.5, 12);
        assertThat(walk(0, 0, 1)).isZero();
        assertThat(walk(1.5, 1.5, 120)).isCloseTo(1.5 - DetailEye.SLACK_METRES, within(1e-6));
    }

    @Test
    void itNeverFallsFarBehind() {
        eye.follow(new Vector3d(0, 900, 0), TICK);
        assertThat(eye.position().y()).isCloseTo(900 - DetailEye.DWELL_METRES, within(1e-6));
    }
}
