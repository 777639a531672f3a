package org.verdure.ecology.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verdure.api.Workers;
import org.verdure.api.field.Channel;
import org.verdure.api.field.Climate;
import org.verdure.api.field.Fields;
import org.verdure.api.field.HeightFunction;
import org.verdure.api.field.Site;
import org.verdure.api.math.Region;
import org.verdure.api.placement.Plant;
import org.verdure.fields.internal.derive.Deriver;

/** One hillside at the origin and at UTM coordinates, where a float steps by up to a metre. */
class FarFromOriginTest {
    private static final double HALF_SIDE_METRES = 250;
    private static final double HALF_ROAD_METRES = 3.001;

    private static double hillside(double east, double south) {
        return 400 + 0.25 * east + 3 * Math.sin(south / 17);
    }

    private static Fields fieldsAround(double x0, double z0) {
        return new Deriver()
                .derive(
                        List.of(new HeightFunction(
                                Region.around(x0, z0, HALF_SIDE_METRES), (x, z) -> hillside(x - x0, z - z0))),
                        List.of(Site.avoiding((x, z) -> Math.abs(z - z0) < HALF_ROAD_METRES)),
                        new Climate(270, 0),
                        Workers.CALLER);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "747206.53, -4308309.12", "833000.5, -9999700.25"})
    void densityClearancesSitesAndRootsAreExact(double x0, double z0) {
        Fields fields = fieldsAround(x0, z0);
        List<Plant> plants = Woods.plants(fields, Woods.uniform(600, "oak"));
        double hectares = fields.extent().hectares() * (1 - HALF_ROAD_METRES / HALF_SIDE_METRES);
        double clearance = 2 * Woods.clearance(plants.get(0));

        assertThat(plants.size() / hectares).isCloseTo(600, withinPercentage(3));
        // The nearest pair and the stem nearest to the road come right up to their limits, and do not pass them.
        assertThat(Woods.neighbours(plants).stream()
                        .mapToDouble(pair -> Woods.distance(pair[0], pair[1]))
                        .min()
                        .orElseThrow())
                .isBetween(clearance - 1e-8, clearance + 0.01);
        assertThat(plants.stream()
                        .mapToDouble(plant -> Math.abs(plant.z() - z0))
                        .min()
                        .orElseThrow())
                .isBetween(HALF_ROAD_METRES, HALF_ROAD_METRES + 0.1);
        assertThat(plants.stream()
                        .map(plant -> Math.floorMod(Math.round(plant.z() * 1000), 1000))
                        .distinct())
                .as("the millimetres of a metre that stems stand on")
                .hasSizeGreaterThan(990);
        for (Plant plant : plants) {
            double east = plant.x() - x0;
            double south = plant.z() - z0;
            assertThat(plant.elevation()).isCloseTo(hillside(east, south), within(1e-6));
            assertThat(plant.pointAt(0).y).isBetween(plant.elevation() - 1, hillside(east - plant.dbhMetres(), south));
        }
    }

    @ParameterizedTest
    @CsvSource({"747206.53, -4308309.12", "833000.5, -9999700.25"})
    void theFieldsThatDecideHabitatAreTheSame(double x0, double z0) {
        Fields near = fieldsAround(0, 0);
        Fields far = fieldsAround(x0, z0);
        for (Channel channel :
                List.of(Channel.SLOPE, Channel.CAVITY, Channel.LIGHT, Channel.SHELTER, Channel.COMMUNITY)) {
            for (double along = -240; along < 240; along += 7.13) {
                assertThat(far.channel(channel).orElseThrow().at(x0 + along, z0 - 0.9 * along))
                        .as(channel.label())
                        .isCloseTo(near.channel(channel).orElseThrow().at(along, -0.9 * along), within(0.005));
            }
        }
    }
}
