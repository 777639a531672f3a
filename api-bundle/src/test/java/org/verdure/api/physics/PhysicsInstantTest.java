package org.verdure.api.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.verdure.api.InvalidInputException;

class PhysicsInstantTest {
    @Test
    void aClockThatAddsUpItsFramesStillLandsOnWholeTicks() {
        double seconds = 0;
        for (int frame = 0; frame < 144 * 600; frame++) {
            seconds += 1 / 144.0;
        }
        assertThat(seconds).isNotEqualTo(600);
        assertThat(PhysicsInstant.ofSeconds(seconds)).isEqualTo(PhysicsInstant.ofTick(36_000));
        assertThat(PhysicsInstant.ofSeconds(1 / 144.0)).isEqualTo(new PhysicsInstant(0, 5000));
    }

    @Test
    void refusesTimesThatAreNotOnTheClock() {
        for (double seconds : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
            assertThatThrownBy(() -> PhysicsInstant.ofSeconds(seconds))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageStartingWith("seconds must be");
        }
    }
}
