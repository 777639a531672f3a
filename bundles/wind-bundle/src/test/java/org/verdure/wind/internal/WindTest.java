package org.verdure.wind.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.verdure.api.InvalidInputException;
import org.verdure.api.field.Channel;
import org.verdure.api.field.Climate;
import org.verdure.api.field.Fields;
import org.verdure.api.field.Georeference;
import org.verdure.api.field.ScalarField;
import org.verdure.api.field.Site;
import org.verdure.api.math.Region;
import org.verdure.api.physics.PhysicsInstant;
import org.verdure.api.physics.ReceiverState;
import org.verdure.api.wind.WindField;

class WindTest {
    private static final WindField GUSTY = new GustyWind(WindSettings.BREEZE);

    @Test
    void blowsFromThePrevailingBearingUnlessSet() {
        Vector3f northerly = at(new SteadyWind(WindSettings.BREEZE).over(new Plain(0)), 0, 10, 0, 0);
        assertThat(northerly.distance(0, 0, 5)).isLessThan(1e-6f);

        WindSettings easterly = new WindSettings(8, OptionalDouble.of(90), 0, 0.03);
        assertThat(at(new SteadyWind(easterly).over(new Plain(0)), 0, 10, 0, 0).distance(-8, 0, 0))
                .isLessThan(1e-6f);
        assertThat(at(new GustyWind(easterly).over(new Plain(0)), 5, 10, 0, 0).distance(-8, 0, 0))
                .isLessThan(1e-5f);
    }

    @Test
    void gustsKeepTheStatedMeanAndNeverTurnTheWindBack() {
        DoubleSummaryStatistics speeds = IntStream.range(0, 40_000)
                .mapToDouble(sample -> at(GUSTY, 700_000, 10, -4_300_000 + 37.0 * (sample % 20), sample * 0.7).x)
                .summaryStatistics();
        assertThat(speeds.getAverage()).isCloseTo(5, withinPercentage(3));
        assertThat(speeds.getMax()).isBetween(7.5, 10.0);
        assertThat(speeds.getMin()).isBetween(1.5, 3.5);
    }

    @Test
    void speedFollowsTheLogarithmicProfile() {
        double ratio = at(GUSTY, 3, 2, 4, 5).length() / at(GUSTY, 3, 10, 4, 5).length();
        assertThat(ratio).isCloseTo(Math.log(2 / 0.03) / Math.log(10 / 0.03), within(1e-5));
        assertThat(at(GUSTY, 3, 0, 4, 5).length()).isZero();
    }

    @Test
    void frontsTravelDownwindAtTheMeanSpeed() {
        int bestDelay = 0;
        double leastDifference = Double.POSITIVE_INFINITY;
        for (int delay = -20; delay <= 20; delay++) {
            double difference = 0;
            for (int seconds = 30; seconds < 1000; seconds++) {
                difference += Math.abs(at(GUSTY, 0, 10, 0, seconds).x - at(GUSTY, 50, 10, 0, seconds + delay).x);
            }
            if (difference < leastDifference) {
                leastDifference = difference;
                bestDelay = delay;
            }
        }
        assertThat(bestDelay).isEqualTo(10);
    }

    @Test
    void shelterSlowsOnlyAWindNearThePrevailingOne() {
        WindField prevailing =
                new GustyWind(new WindSettings(10, OptionalDouble.empty(), 0, 0.03)).over(new Plain(270));
        assertThat(at(prevailing, 50, 10, 0, 0).length()).isCloseTo(10, within(1e-4f));
        assertThat(at(prevailing, -50, 10, 0, 0).length()).isCloseTo(4, within(1e-4f));

        WindField opposite = new GustyWind(new WindSettings(10, OptionalDouble.of(90), 0, 0.03)).over(new Plain(270));
        assertThat(at(opposite, -50, 10, 0, 0).length()).isCloseTo(10, within(1e-4f));
    }

    @Test
    void runUpSoaksTheShoreAndNothingInland() {
        FixedWeather weather = new FixedWeather(0.2, 0, 1.5);
        ReceiverState coast = weather.stateAt(PhysicsInstant.ZERO, OptionalDouble.of(100));
        assertThat(coast.wetnessAt(101)).isEqualTo(1);
        assertThat(coast.wetnessAt(103)).isEqualTo(0.2);
        assertThat(weather.stateAt(PhysicsInstant.ZERO, OptionalDouble.empty()).wetnessAt(-400))
                .isEqualTo(0.2);
    }

    @Test
    void badSettingsAreRefusedByName() {
        assertThatThrownBy(() -> new WindSettings(Double.NaN, OptionalDouble.empty(), 0, 0.03))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("metresPerSecond");
        assertThatThrownBy(() -> new FixedWeather(0, 2, 0)).hasMessageStartingWith("snow");
    }

    private static Vector3f at(WindField wind, double x, double height, double z, double seconds) {
        return wind.velocityAt(new Vector3d(x, height, z), seconds, new Vector3f());
    }

    /** Level ground whose western half is wholly sheltered. */
    private record Plain(double windFromDegrees) implements Fields {
        @Override
        public Climate climate() {
            return new Climate(windFromDegrees, 1);
        }

        @Override
        public Optional<ScalarField> channel(Channel channel) {
            return channel == Channel.SHELTER ? Optional.of((x, z) -> x < 0 ? 1 : 0) : Optional.empty();
        }

        @Override
        public Region extent() {
            return Region.around(0, 0, 100);
        }

        @Override
        public Georeference georeference() {
            return Georeference.LOCAL;
        }

        @Override
        public OptionalDouble seaLevel() {
            return OptionalDouble.empty();
        }

        @Override
        public OptionalDouble treeLine() {
            return OptionalDouble.empty();
        }

        @Override
        public double heightAt(double x, double z) {
            return 0;
        }

        @Override
        public Vector3d normalAt(double x, double z, Vector3d dest) {
            return dest.set(0, 1, 0);
        }

        @Override
        public Site.Footprint sites() {
            return (x, z) -> false;
        }

        @Override
        public List<String> notes() {
            return List.of();
        }
    }
}
