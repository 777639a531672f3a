package org.verdure.ecology.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.verdure.ecology.internal.Woods.natural;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.verdure.api.field.Channel;
import org.verdure.api.math.Region;
import org.verdure.api.placement.Plant;

/** Where one community gives way to another. */
class BoundaryTest {
    @Test
    void coastDistanceAloneDrawsNoRingsButSaltAlongOneRingChangesThePlants() {
        Region strip = new Region(0, -400, 600, 400);
        Terrain inland = Terrain.level(strip).with(Channel.SALT, 0);
        Terrain calmCoast = Terrain.level(strip).with(Channel.SALT, 0).with(Channel.COAST_DISTANCE, (x, z) -> x);
        Terrain sprayed = Terrain.level(strip)
                .with(Channel.COAST_DISTANCE, (x, z) -> x)
                .with(Channel.SALT, (x, z) -> z < 0 ? 0.4 : 0);
        List<Plant> ring = Woods.plants(sprayed, natural().shrubsPerHectare(0)).stream()
                .filter(plant -> plant.x() > 100 && plant.x() < 200)
                .toList();

        assertThat(Woods.plants(calmCoast, natural())).isNotEmpty().isEqualTo(Woods.plants(inland, natural()));
        assertThat(pineShare(ring.stream().filter(plant -> plant.z() < -20).toList()))
                .isGreaterThan(0.95);
        assertThat(pineShare(ring.stream().filter(plant -> plant.z() > 20).toList()))
                .isLessThan(0.4);
    }

    private static double pineShare(List<Plant> plants) {
        return Woods.share(plants, plant -> plant.species().equals("scots-pine"));
    }

    @Test
    void thinningByRankLeavesAWoodsEdgeWhereItWas() {
        Region strip = new Region(-200, 0, 200, 12_000);
        Terrain edge = Terrain.level(strip).with(Channel.COMMUNITY, (x, z) -> 0.66 - x / 2000);
        List<Plant> full = Woods.plants(edge, natural().shrubsPerHectare(0));

        assertThat(edgeOf(full)).isCloseTo(0, within(15.0));
        for (double rank : new double[] {180, 60}) {
            List<Plant> thinned =
                    full.stream().filter(plant -> plant.rank() < rank).toList();
            assertThat(edgeOf(thinned)).isCloseTo(edgeOf(full), within(6.0));
        }
    }

    /** Where a sharp edge would stand if it held as many trees at the density of the wood's heart, west of -100 m. */
    private static double edgeOf(List<Plant> plants) {
        return -200 + 100 / Woods.share(plants, plant -> plant.x() < -100);
    }
}
