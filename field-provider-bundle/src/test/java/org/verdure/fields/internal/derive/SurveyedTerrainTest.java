package org.verdure.fields.internal.derive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verdure.api.field.Channel;
import org.verdure.api.field.FieldSource;
import org.verdure.api.field.Fields;
import org.verdure.api.field.Lattice;
import org.verdure.api.field.ScalarField;
import org.verdure.fields.internal.Terrains;
import org.verdure.gis.internal.terrain.TerrainFile;

class SurveyedTerrainTest {
    private static TerrainFile open(String name) {
        Path file = Path.of(System.getProperty("verdure.data", "absent"), name);
        assumeTrue(Files.exists(file));
        return new TerrainFile(file);
    }

    @Test
    void wetnessRanksAsThePublishedIndexDoes() {
        Fields fields = Terrains.derive(open("scbi/plot_elevation.tif"));
        TerrainFile published = open("scbi/plot_TWI.tif");
        double[] derived = ranks(published, fields.channel(Channel.DRAINAGE).orElseThrow());
        double[] reference = ranks(published, published.channels().get(Channel.HEIGHT));
        double squares = IntStream.range(0, derived.length)
                .mapToDouble(at -> Math.pow(derived[at] - reference[at], 2))
                .sum();

        assertThat(1 - 6 * squares / (Math.pow(derived.length, 3) - derived.length))
                .isGreaterThan(0.95);
    }

    private static double[] ranks(FieldSource grid, ScalarField field) {
        Lattice lattice = grid.lattice().orElseThrow();
        double[] values = IntStream.range(0, lattice.size())
                .mapToDouble(index -> field.at(
                        lattice.x(index % lattice.columns()), lattice.z(Math.floorDiv(index, lattice.columns()))))
                .toArray();
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return Arrays.stream(values)
                .map(value -> Arrays.binarySearch(sorted, value))
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"monaco/utm32n_f32_tiled_deflate_p3.tif", "monaco/wgs84_i16_tiled_lzw_p2_bigendian.tif"})
    void wavesCoverEverySeaCellAndEveryHollowBehindTheShore(String name) {
        TerrainFile terrain = open(name);
        Fields fields = Terrains.derive(terrain);
        Lattice lattice = terrain.lattice().orElseThrow();
        ScalarField stored = terrain.channels().get(Channel.HEIGHT);
        double[] stranded = Terrains.survey(fields.extent(), 900, (x, z) -> {
            double centreX = lattice.x(Math.rint(lattice.column(x)));
            double centreZ = lattice.z(Math.rint(lattice.row(z)));
            boolean seaCell = Math.abs(stored.at(centreX, centreZ)) < 1e-6
                    && Terrains.at(fields, Channel.COAST_DISTANCE, centreX, centreZ) < 0;
            boolean open = Terrains.at(fields, Channel.WATER_DEPTH, x, z) <= 0
                    && Terrains.at(fields, Channel.RUN_UP, x, z) < 1;
            return open && (seaCell || fields.heightAt(x, z) <= 0) ? 1 : 0;
        });
        assertThat(Arrays.stream(stranded).sum()).isZero();
    }
}
