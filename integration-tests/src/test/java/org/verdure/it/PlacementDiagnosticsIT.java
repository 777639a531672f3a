package org.verdure.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The maps and the account that say why plants stand where they do. */
class PlacementDiagnosticsIT {
    @TempDir
    private Path folder;

    @Test
    void aMapsNameAloneDrawsItWithoutADriver() throws Exception {
        Verdure verdure = Verdure.in(folder).with("VK_DRIVER_FILES", "/no/driver");

        verdure.run("render", "woodland", "--debug", "conflicts", "--size", "340x212", "-o", "map.png")
                .succeeded();

        assertThat(RenderIT.share(folder.resolve("map.png"), RenderIT::isGreen)).isBetween(0.01, 0.3);
        assertThat(verdure.run("render", "--debug", "salt", "--view", "bay", "-o", "map.png")
                        .refusal())
                .contains("leave out --view");
    }

    @Test
    void theAccountFindsOnlyTheViolationThatPeoplePlanted() throws Exception {
        Files.writeString(folder.resolve("pair.yaml"), """
                flat: {sizeMetres: 200, woodland: 1}
                plantings:
                  - {name: pair, action: landmark, species: [oak], points: [[0, 0], [1, 0]]}
                """);

        Verdure.in(folder)
                .run("place", "pair.yaml", "-o", "plants.csv", "--stats", "stats.json")
                .succeeded();

        Map<?, ?> placement = (Map<?, ?>)
                JSON.std.mapFrom(Files.readString(folder.resolve("stats.json"))).get("placement");
        Map<?, ?> oak = (Map<?, ?>) ((Map<?, ?>) placement.get("species")).get("oak");
        assertThat(placement.get("clearanceViolations")).isEqualTo(Map.of("procedural", 0, "placed", 1));
        assertThat((Integer) placement.get("acceptedFar")).isBetween(100, (Integer) placement.get("accepted") - 1);
        assertThat(((List<?>) oak.get("bySuitabilityTenth"))
                        .stream().mapToInt(Integer.class::cast).sum())
                .isEqualTo(oak.get("accepted"));
    }
}
