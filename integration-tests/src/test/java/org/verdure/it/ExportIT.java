package org.verdure.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.jr.ob.JSON;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportIT {
    @TempDir
    Path folder;

    @SuppressWarnings("unchecked")
    private List<Map<String, Object>> collection(String file, String name) throws Exception {
        byte[] glb = Files.readAllBytes(folder.resolve(file));
        int length = ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        return (List<Map<String, Object>>)
                JSON.std.mapFrom(new String(glb, 20, length, UTF_8)).get(name);
    }

    @Test
    void everyPlacedPlantIsANodeAtItsPlaceAndMeshesAreShared() throws Exception {
        Verdure verdure = Verdure.in(folder);
        verdure.run("export", "woodland", "--region", "0,0,100,60", "-o", "a.glb")
                .succeeded();
        verdure.run("place", "woodland", "--region", "0,0,100,60", "-o", "a.csv")
                .succeeded();
        List<String> rows = Files.readAllLines(folder.resolve("a.csv"));
        List<Map<String, Object>> plants = collection("a.glb", "nodes").stream()
                .filter(node -> node.containsKey("translation"))
                .toList();

        assertThat(plants).hasSize(rows.size() - 1).hasSizeGreaterThan(40);
        assertThat(collection("a.glb", "meshes")).hasSizeLessThan(plants.size() / 2);
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split(",", -1);
            List<?> at = (List<?>) plants.stream()
                    .filter(node -> node.get("name").equals(cells[1] + " " + cells[0]))
                    .findFirst()
                    .orElseThrow()
                    .get("translation");
            assertThat(((Number) at.get(0)).doubleValue() + 50).isCloseTo(Double.parseDouble(cells[2]), within(0.01));
            assertThat(30 - ((Number) at.get(2)).doubleValue()).isCloseTo(Double.parseDouble(cells[3]), within(0.01));
        }
    }

    @Test
    @Tag("long")
    void theKhronosValidatorFindsNoErrorOrWarning() throws Exception {
        Verdure verdure = Verdure.in(folder);
        verdure.run("export", "-o", "island.glb").succeeded();
        verdure.run("export", "woodland", "-o", "instanced.glb", "--instanced", "--set", "scene.season=winter")
                .succeeded();
        verdure.run("tree", "oak", "-o", "oak.glb").succeeded();
        Verdure.program(folder, "npm", "install", "--no-audit", "--no-fund", "--prefix", ".")
                .run("gltf-validator@2.0.0-dev.3.10")
                .succeeded();

        for (String file : List.of("island.glb", "instanced.glb", "oak.glb")) {
            Map<String, Object> issues = Verdure.program(folder, "node", "-e", """
                            require('gltf-validator').validateBytes(require('fs').readFileSync(process.argv[1]))
                                .then(report => console.log(JSON.stringify(report.issues)))
                            """)
                    .run(file)
                    .succeeded()
                    .json();
            assertThat(issues).as(file).containsEntry("numErrors", 0).containsEntry("numWarnings", 0);
        }
        assertThat(collection("island.glb", "materials"))
                .extracting(material -> material.get("name"))
                .contains("ground", "water", "bark", "leaves");
    }

    @Test
    @Tag("long")
    void gdalPutsTheCsvAndTheGeoJsonInTheSamePlaceOnEarth() throws Exception {
        Verdure.assumeInstalled("ogr2ogr");
        Files.writeString(
                folder.resolve("hill.asc"),
                "ncols 20\nnrows 20\nxllcorner 500000\nyllcorner 5400000\ncellsize 10\n" + "300 301 ".repeat(200));
        for (String file : List.of("plants.csv", "plants.geojson")) {
            Verdure.in(folder)
                    .run(
                            "place",
                            "hill.asc",
                            "--crs",
                            "EPSG:32632",
                            "-o",
                            file,
                            "--set",
                            "forests.distribution=uniform")
                    .succeeded();
            Verdure.program(folder, "ogr2ogr", "-t_srs", "EPSG:4326")
                    .run(file + ".gpkg", file)
                    .succeeded();
            Matcher extent = Pattern.compile("Extent: \\(([\\d.]+), ([\\d.]+)\\)")
                    .matcher(Verdure.program(folder, "ogrinfo", "-so", "-al")
                            .run(file + ".gpkg")
                            .succeeded()
                            .out());

            // Easting 500,000 is the zone's central meridian.
            assertThat(extent.find()).as(file).isTrue();
            assertThat(Double.parseDouble(extent.group(1))).as(file).isCloseTo(9, within(0.0003));
            assertThat(Double.parseDouble(extent.group(2))).as(file).isCloseTo(48.7530, within(0.0003));
        }
    }
}
