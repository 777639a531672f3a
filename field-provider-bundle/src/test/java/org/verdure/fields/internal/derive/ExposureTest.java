package org.verdure.fields.internal.derive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verdure.api.Workers;
import org.verdure.api.field.Channel;
import org.verdure.api.field.Climate;
import org.verdure.api.field.FieldSource;
import org.verdure.api.field.Fields;
import org.verdure.api.field.Landscape;
import org.verdure.api.field.ScalarField;
import org.verdure.api.field.Site;
import org.verdure.api.math.Region;
import org.verdure.fields.internal.Terrains;

class ExposureTest {
    private static final ScalarField CONE = (x, z) -> 150 - 0.3 * Math.hypot(x, z);

    private static Fields cone(double windFrom) {
        FieldSource cone = Terrains.square(800, 8, Landscape.DRY.withSea(0), CONE);
        return new Deriver().derive(List.of(cone), List.of(), new Climate(windFrom, 1), Workers.CALLER);
    }

    @ParameterizedTest
    @ValueSource(doubles = {180, 233})
    void turningTheWindTurnsShelterAndSalt(double bearing) {
        Fields before = cone(bearing);
        Fields after = cone(bearing + 90);
        for (Channel channel : List.of(Channel.SHELTER, Channel.SALT)) {
            double[] turned = Terrains.survey(before.extent(), 60, (x, z) -> Terrains.at(after, channel, -z, x));
            assertThat(turned).containsExactly(Terrains.survey(before, channel, 60), within(1e-3));
            assertThat(Arrays.stream(turned).max().orElseThrow()).isGreaterThan(0.5);
        }
    }

    @Test
    void theWindwardSideIsSaltyAndTheLeeSheltered() {
        Fields fields = cone(270);
        assertThat(Terrains.at(fields, Channel.SHELTER, -300, 0)).isZero();
        assertThat(Terrains.at(fields, Channel.SHELTER, 300, 0)).isGreaterThan(0.5);
        assertThat(Terrains.at(fields, Channel.SALT, -480, 0))
                .isGreaterThan(5 * Terrains.at(fields, Channel.SALT, 480, 0));
        assertThat(Terrains.at(fields, Channel.SALT, -480, 0))
                .isGreaterThan(5 * Terrains.at(fields, Channel.SALT, -250, 0));
        assertThat(Terrains.at(fields, Channel.RUN_UP, -498, 0))
                .isGreaterThan(Terrains.at(fields, Channel.RUN_UP, 498, 0) + 0.3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {270, 233})
    void fastShelterAgreesWithTheRayIntegral(double bearing) {
        Fields fields = cone(bearing);
        double east = Math.sin(Math.toRadians(bearing));
        double south = -Math.cos(Math.toRadians(bearing));
        Region land = Region.around(0, 0, 340);
        double[] integral = Terrains.survey(land, 17, (x, z) -> {
            double blocked = 0;
            for (double s = 0.25; s < 1200; s += 0.5) {
                double tangent = Math.max(0, CONE.at(x + s * east, z + s * south) - CONE.at(x, z) - 1) / s;
                blocked += 0.5 * tangent * 1.2 / ((s + 20) * (1 + s * s / 160_000));
            }
            return 1 - Math.exp(-blocked);
        });
        assertThat(Terrains.survey(land, 17, fields.channel(Channel.SHELTER).orElseThrow()))
                .containsExactly(integral, within(0.02));
    }

    @Test
    void aWallStopsWindAndSaltBehindItOnly() {
        FieldSource shore = Terrains.square(200, 2, Landscape.DRY.withSea(0), (x, z) -> Math.min(1, (x + 60) / 10));
        Site wall = new Terrains.Block(new Region(-4, -30, 0, 30), 12);
        Fields fields = new Deriver().derive(List.of(shore), List.of(wall), Terrains.WESTERLY, Workers.CALLER);
        assertThat(Terrains.at(fields, Channel.SHELTER, 6, 0)).isGreaterThan(0.25);
        assertThat(Terrains.at(fields, Channel.SHELTER, -12, 0)).isZero();
        assertThat(Terrains.at(fields, Channel.SALT, 6, 0))
                .isLessThan(0.75 * Terrains.at(fields, Channel.SALT, 6, 100));
        assertThat(fields.sites().excludes(-2, 0)).isTrue();
    }
}
