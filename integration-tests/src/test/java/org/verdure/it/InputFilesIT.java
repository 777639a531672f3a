package org.verdure.it;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The files that people write: as they really save them, and made to exhaust the reader. */
class InputFilesIT {
    enum Kind {
        SCENE("scene.yaml", "place scene.yaml", """
                flat:
                  sizeMetres: 60.5
                scene:
                  season: autumn
                """),
        SPECIES("plants/red.yaml", "place flat.yaml --set species.folder=plants --set forests.species=red", """
                extends: oak
                growth:
                  heightMetres: 12.5
                """),
        CSV("trees.csv", "place flat.yaml --set surveys.name=census --set surveys.file=trees.csv", """
                easting,northing,species,height
                1.5,20.25,Quercus robur,21.5
                -13.75,8.5,Betula pendula,14.25
                """),
        GEOJSON("site.geojson", "place flat.yaml --exclude site.geojson", """
                {"type": "Polygon",
                 "coordinates": [[[0, 0], [25.5, 0], [25.5, 20], [0, 20], [0, 0]]]}
                """);

        private final String file;
        private final String command;
        private final String clean;

        Kind(String file, String command, String clean) {
            this.file = file;
            this.command = command;
            this.clean = clean;
        }
    }

    @TempDir
    static Path folder;

    private static CommandServer server;

    @BeforeAll
    static void start() throws Exception {
        Files.writeString(folder.resolve("flat.yaml"), "flat: {sizeMetres: 60}\ngrass: []\n");
        Files.createDirectory(folder.resolve("plants"));
        server = new CommandServer(folder, Files.createDirectory(folder.resolve("pipes")));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @EnumSource
    void aFileAsPeopleSaveItGivesTheCleanFilesPlants(Kind kind) throws Exception {
        String clean = plants(kind, kind.clean);
        assertThat(clean.lines()).hasSizeGreaterThan(2);

        for (String saved : List.of(
                "\ufeff" + kind.clean,
                kind.clean.replace("\n", "\r\n"),
                "\n" + kind.clean.replace("\n", " \n\n"),
                kind.clean.strip())) {
            assertThat(plants(kind, saved)).as(saved).isEqualTo(clean);
        }
        if (kind != Kind.CSV) {
            Files.writeString(folder.resolve(kind.file), kind.clean, UTF_16);
            assertThat(plants(kind)).as("UTF-16").isEqualTo(clean);
        }
    }

    static Stream<Arguments> habits() {
        return Stream.of(
                habit("no-break spaces", Kind.SCENE, text -> text.replace(": ", ":\u00a0")),
                habit("no-break spaces", Kind.SPECIES, text -> text.replace(": ", ":\u00a0")),
                habit("capitals", Kind.SCENE, text -> text.replace("autumn", "Autumn")),
                habit(
                        "capitals",
                        Kind.CSV,
                        text -> Pattern.compile("^.*")
                                .matcher(text)
                                .replaceFirst(header -> header.group().toUpperCase(Locale.ROOT))),
                habit("decimal commas", Kind.CSV, text -> text.replace(',', ';').replace('.', ',')),
                habit("a title and empty rows", Kind.CSV, text -> "Census, 2024,,\n,,,\n" + text + ",,,\n"));
    }

    private static Arguments habit(String name, Kind kind, UnaryOperator<String> change) {
        return argumentSet(name + " in " + kind, kind, change.apply(kind.clean));
    }

    @ParameterizedTest
    @MethodSource("habits")
    void soDoesOneWithTheHabitsOfItsKind(Kind kind, String text) throws Exception {
        assertThat(plants(kind, text)).isEqualTo(plants(kind, kind.clean));
    }

    static Stream<Arguments> refused() {
        String bomb = "&a0 [1, 1, 1]";
        for (int level = 1; level < 24; level++) {
            bomb = "&a%d [%s, *a%d, *a%3$d]".formatted(level, bomb, level - 1);
        }
        String deep = "[".repeat(200_000);
        String digits = "1".repeat(200_000);
        String echoes = "[&a " + "x".repeat(9000) + ",*a".repeat(90_000) + "]";
        return Stream.of(
                argumentSet("decimal comma", Kind.SCENE, "flat:\n  sizeMetres: 60,5", "decimal point"),
                argumentSet("capital key", Kind.SCENE, "Flat: {}", "did you mean 'flat'"),
                argumentSet("long comment", Kind.SCENE, "flat: {}\n#" + "x".repeat(30_000_000), "characters at most"),
                argumentSet("long number", Kind.SCENE, "flat: {sizeMetres: " + digits + "}", "characters at most"),
                argumentSet("deep", Kind.SCENE, "flat: " + deep, "Nesting"),
                argumentSet("bomb", Kind.SCENE, "flat: {}\nforests: [{species: " + bomb + "}]", "lists deep"),
                argumentSet("echoes", Kind.SCENE, "flat: {}\nforests: [{species: " + echoes + "}]", "aliases"),
                argumentSet("cycle", Kind.SCENE, "flat: {}\nforests: [{species: &a [*a]}]", "lists deep"),
                argumentSet("decimal comma", Kind.SPECIES, "extends: oak\ngrowth:\n  heightMetres: 2,5", "such as 2.5"),
                argumentSet("tabs", Kind.SPECIES, "extends: oak\ngrowth:\n\theightMetres: 2", "not tabs"),
                argumentSet(
                        "long number", Kind.SPECIES, "growth: {heightMetres: " + digits + "}", "characters at most"),
                argumentSet("deep", Kind.SPECIES, "growth: " + deep, "too intricate"),
                argumentSet("bomb", Kind.SPECIES, "extends: oak\ngrowth: {levels: " + bomb + "}", "growth.levels"),
                argumentSet("wide", Kind.CSV, "x,y" + ",c".repeat(10_000_000), "characters that a row may have"),
                argumentSet("long", Kind.CSV, "x,y" + "\n".repeat(50_000_000), "rows that a survey may have"),
                argumentSet("long numbers", Kind.CSV, "x,y\n" + ("1".repeat(90_000) + "x,1\n").repeat(99), "no usable"),
                argumentSet("deep", Kind.GEOJSON, "{\"coordinates\": " + deep, "nesting depth"),
                argumentSet("long number", Kind.GEOJSON, "{\"coordinates\": [" + digits + "]}", "length"));
    }

    @ParameterizedTest
    @MethodSource("refused")
    void whatIsAmbiguousOrHostileIsRefusedByName(Kind kind, String text, String cause) throws Exception {
        Files.writeString(folder.resolve(kind.file), text);

        assertThat(run(kind).refusal()).contains(kind.file, cause).hasSizeLessThan(600);
    }

    @ParameterizedTest
    @EnumSource
    void aFileOfGigabytesIsRefusedUnread(Kind kind) throws Exception {
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve(kind.file).toFile(), "rw")) {
            sparse.setLength(3L << 30);
        }

        assertThat(run(kind).refusal()).contains(kind.file).containsAnyOf("MiB", "characters at most");
    }

    private static String plants(Kind kind, String text) throws Exception {
        Files.writeString(folder.resolve(kind.file), text);
        return plants(kind);
    }

    private static String plants(Kind kind) throws Exception {
        run(kind).succeeded();
        return Files.readString(folder.resolve("plants.csv"));
    }

    private static Verdure.Result run(Kind kind) throws Exception {
        try {
            return Verdure.program(folder, server.client().toString())
                    .run((kind.command + " -o plants.csv").split(" "));
        } finally {
            Files.delete(folder.resolve(kind.file));
        }
    }
}
