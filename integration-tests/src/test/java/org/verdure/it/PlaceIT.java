package org.verdure.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaceIT {
    private static final String MONACO = "monaco/utm32n_f32_tiled_deflate_p3.tif";

    @TempDir
    Path folder;

    private Verdure.Result place(String... arguments) throws Exception {
        return Verdure.program(folder, Verdure.HOME.resolve("bin/verdure").toString(), "place")
                .with("VK_DRIVER_FILES", folder.resolve("no-driver.json").toString())
                .run(arguments);
    }

    private List<String[]> rows(String file) throws Exception {
        return Files.readAllLines(folder.resolve(file)).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();
    }

    @Test
    void monacosTreesAreTheSameForOneAndTwoThreadsAndNoneIsInTheSea() throws Exception {
        place(Verdure.data(MONACO), "-o", "one.csv", "--threads", "1").succeeded();
        place(Verdure.data(MONACO), "-o", "two.csv", "--threads", "2").succeeded();

        assertThat(Files.mismatch(folder.resolve("one.csv"), folder.resolve("two.csv")))
                .isEqualTo(-1);
        try (var lines = Files.lines(folder.resolve("one.csv"))) {
            var elevations = lines.skip(1)
                    .mapToDouble(line -> Double.parseDouble(line.split(",", 6)[4]))
                    .summaryStatistics();
            assertThat(elevations.getCount()).isGreaterThan(100_000);
            assertThat(elevations.getMin()).isPositive();
        }
        assertThat(folder.resolve("one.prj")).content().containsIgnoringCase("UTM");
        assertThat(folder.resolve("one.csvt")).exists();
    }

    @Test
    void aRegionHoldsExactlyThePlantsOfTheWholeThatLieInIt() throws Exception {
        place("woodland", "-o", "all.csv", "--stats", "stats.json").succeeded();
        place("woodland", "-o", "part.csv", "--region", "-100,20,50,120").succeeded();

        assertThat(folder.resolve("all.csv")).content().startsWith("id,species,easting,northing,elevation,height");
        assertThat(rows("all.csv")).hasSize(2200);
        assertThat(folder.resolve("stats.json")).content().containsPattern("\"accepted\" *: *2200");
        assertThat(rows("part.csv"))
                .isNotEmpty()
                .containsExactlyElementsOf(rows("all.csv").stream()
                        .filter(row -> Math.abs(Double.parseDouble(row[2]) + 25) < 75)
                        .filter(row -> Math.abs(Double.parseDouble(row[3]) - 70) < 50)
                        .toList());
    }

    @Test
    void tooManyPlantsAreRefusedBeforeAnyIsWritten() throws Exception {
        assertThat(place("woodland", "-o", "a.csv", "--max-plants", "100").refusal())
                .contains("--region", "--max-plants");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aProvidersRefusalNamesTheLineOfTheSceneFile() throws Exception {
        Files.writeString(folder.resolve("wood.yaml"), "flat:\n  woodland: 1\n  sizeMetres: -5\n");

        assertThat(place("wood.yaml", "-o", "a.csv").refusal())
                .startsWith("verdure: wood.yaml:3: sizeMetres must be")
                .hasLineCount(1);
    }

    @Test
    void aTypoIsCheckedAgainstTheProvidersMetatype() throws Exception {
        Files.writeString(folder.resolve("wood.yaml"), "extends: woodland\nforests:\n  - name: woods\n    cuont: 5\n");

        assertThat(place("wood.yaml", "-o", "a.csv").refusal())
                .isEqualTo("verdure: wood.yaml:4: forests has no key 'cuont'; did you mean 'count'?");
    }
}
