package org.verdure.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds each example as its reader would: outside the reactor, on Java 17, against installed artifacts. */
@Tag("long")
class ExamplesIT {
    private static final String VERSION = System.getProperty("verdure.version");

    @TempDir
    static Path folder;

    private static Path repository;

    /** Installs into a repository of the test's own, which borrows everything else from the user's. */
    @BeforeAll
    static void install() throws IOException {
        repository = folder.resolve("repository");
        Path users = Path.of(System.getProperty("localRepository"));
        linkAllBut("org", users, repository);
        linkAllBut("verdure", users.resolve("org"), repository.resolve("org"));
        install("verdure", Verdure.ROOT);
        for (Path parent : List.of(Verdure.ROOT, Verdure.ROOT.resolve("bundles"))) {
            try (Stream<Path> modules = Files.list(parent)) {
                for (Path module : modules.toList()) {
                    if (Files.exists(module.resolve("pom.xml"))) {
                        install(module.getFileName().toString(), module);
                    }
                }
            }
        }
    }

    private static void linkAllBut(String name, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (Stream<Path> entries = Files.list(from)) {
            for (Path entry : entries.filter(entry -> !entry.endsWith(name)).toList()) {
                Files.createSymbolicLink(to.resolve(entry.getFileName()), entry);
            }
        }
    }

    private static void install(String artifact, Path module) throws IOException {
        Path installed = Files.createDirectories(repository.resolve("org/verdure/" + artifact + "/" + VERSION));
        Files.copy(module.resolve("pom.xml"), installed.resolve(artifact + "-" + VERSION + ".pom"));
        Path jar = module.resolve("target/" + artifact + ".jar");
        if (Files.exists(jar)) {
            Files.copy(jar, installed.resolve(artifact + "-" + VERSION + ".jar"));
        }
    }

    private static Verdure.Result maven(String example, List<String> wrapper, String... goals) throws Exception {
        Verdure.program(folder, "cp", "-R")
                .run(Verdure.ROOT.resolve("examples/" + example).toString(), ".")
                .succeeded();
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(
                System.getProperty("verdure.maven") + "/bin/mvn", "-B", "-q", "-Dmaven.repo.local=" + repository));
        return Verdure.program(folder.resolve(example), command.toArray(String[]::new))
                .with("JAVA_HOME", System.getProperty("verdure.jdk17"))
                .run(goals)
                .succeeded();
    }

    private static Verdure withBundleOf(String example) throws Exception {
        maven(example, List.of(), "package");
        return Verdure.in(folder.resolve(example)).with("VERDURE_BUNDLES", "target");
    }

    @Test
    void aThirdPartysTerrainIsASectionOfASceneFile() throws Exception {
        Verdure verdure = withBundleOf("field-provider");

        verdure.run("place", "crater.yaml", "-o", "plants.csv").succeeded();

        assertThat(Files.readAllLines(folder.resolve("field-provider/plants.csv")))
                .hasSizeGreaterThan(1000);
        assertThat(verdure.run("place", "crater.yaml", "-o", "plants.csv", "--set", "crater.rimMetres=-1")
                        .refusal())
                .contains("rimMetres must be");
    }

    @Test
    void aSpeciesPackIsPlanted() throws Exception {
        withBundleOf("species-pack")
                .run("place", "woodland", "-o", "plants.csv", "--set", "forests.species=copper-beech")
                .succeeded();

        assertThat(folder.resolve("species-pack/plants.csv")).content().contains(",copper-beech,");
    }

    @Test
    void plainJavaGetsMeshesAndInstances() throws Exception {
        assertThat(maven("plain-java", List.of(), "compile", "exec:java").out())
                .contains("500 trees")
                .containsPattern("oak: \\d+ triangles");
    }

    @Test
    void jMonkeyEngineDrawsLivingVegetationAndLoadsAnExport() throws Exception {
        Verdure.assumeInstalled("xvfb-run");
        Verdure.in(folder)
                .run("export", "woodland", "--region", "0,0,40,40", "-o", "wood.glb")
                .succeeded();

        Verdure.Result result = maven(
                "jmonkeyengine",
                List.of("xvfb-run", "--auto-servernum"),
                "compile",
                "exec:java",
                "-Dexec.args=meadow.png " + folder.resolve("wood.glb"));

        assertThat(result.out()).containsPattern("wood.glb has [1-9]\\d+ geometries");
        assertThat(RenderIT.share(folder.resolve("jmonkeyengine/meadow.png"), RenderIT::isGreen))
                .isGreaterThan(0.3);
    }
}
