package org.verdure.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The same jars in other frameworks, and on another JVM, give the same plants to the byte. */
@Tag("long")
class OtherHostsIT {
    private static final Path HOSTS = Verdure.ROOT.resolve("integration-tests/target/hosts");
    private static final int PATIENCE_SECONDS = 180;

    @TempDir
    static Path folder;

    @BeforeAll
    static void placeInFelix() throws Exception {
        Files.writeString(folder.resolve("wood.yaml"), """
                flat: {sizeMetres: 200}
                forests: [{name: wood, species: [birch, oak], shrubsPerHectare: 0}]
                """);
        Verdure.in(folder).run("place", "wood.yaml", "-o", "felix.csv").succeeded();
    }

    @Test
    void equinoxPlacesAndDraws() throws Exception {
        Path lib = Verdure.HOME.resolve("lib");
        Verdure equinox = Verdure.program(
                folder,
                System.getProperty("java.home") + "/bin/java",
                "-Dverdure.home=" + Verdure.HOME,
                "--enable-native-access=ALL-UNNAMED",
                "-Xlog:class+load:file=classes.log",
                "-cp",
                HOSTS.resolve("org.eclipse.osgi.jar") + ":" + lib.resolve("launcher.jar"),
                "org.verdure.launcher.Launcher");

        equinox.run("place", "wood.yaml", "-o", "equinox.csv").succeeded();
        equinox.run("render", "wood.yaml", "-o", "equinox.png", "--size", "64x48")
                .succeeded();

        assertThat(folder.resolve("classes.log")).content().contains("org.eclipse.osgi.launch.Equinox ");
        assertThat(folder.resolve("equinox.csv")).hasSameBinaryContentAs(folder.resolve("felix.csv"));
        assertThat(RenderIT.share(folder.resolve("equinox.png"), RenderIT::isGreen))
                .isGreaterThan(0.1);
    }

    @Test
    void karafOnJava17PlacesAndExportsFromItsOwnConfigurationAndAgainAfterARestart() throws Exception {
        Path karaf = unpackKarafWithoutListeners();
        Files.writeString(karaf.resolve("etc/org.verdure.scene-park.cfg"), "verdure.scene = park\n");
        Files.writeString(karaf.resolve("etc/org.verdure.flat-park.cfg"), "sizeMetres = 200\n");
        Files.writeString(
                karaf.resolve("etc/org.verdure.forests-park.config"),
                "name=\"wood\"\nspecies=[\"birch\",\"oak\"]\nshrubsPerHectare=\"0\"\n");
        String kar = Verdure.program(
                        folder, Verdure.ROOT.resolve("scripts/make-kar").toString())
                .run(folder.toString())
                .succeeded()
                .out()
                .strip();

        session(karaf, "first", List.of("kar:install file:" + kar, "feature:install verdure"));
        session(karaf, "restarted", List.of());
    }

    private static Path unpackKarafWithoutListeners() throws Exception {
        Path karaf = Files.createDirectory(folder.resolve("karaf"));
        Verdure.program(karaf, "tar", "--strip-components=1", "-xf")
                .run(HOSTS.resolve("apache-karaf.tar.gz").toString())
                .succeeded();
        Path features = karaf.resolve("etc/org.apache.karaf.features.cfg");
        Files.writeString(features, Files.readString(features).replaceAll(" +(ssh|management)/.*\\R", ""));
        append(karaf.resolve("etc/custom.properties"), "karaf.shutdown.port = -1\nkaraf.delay.console = true");
        append(karaf.resolve("etc/org.ops4j.pax.url.mvn.cfg"), "org.ops4j.pax.url.mvn.offline = true");
        return karaf;
    }

    private static void append(Path file, String lines) throws IOException {
        Files.writeString(file, "\n" + lines + "\n", StandardOpenOption.APPEND);
    }

    private static void session(Path karaf, String name, List<String> setUp) throws Exception {
        Path transcript = folder.resolve(name + ".log");
        Process process = Verdure.program(karaf, karaf.resolve("bin/karaf").toString())
                .with("JAVA_HOME", System.getProperty("verdure.jdk17"))
                .builder()
                .redirectErrorStream(true)
                .redirectOutput(transcript.toFile())
                .start();
        try {
            typeUntil(process, transcript, "feature:list -i", "kar .*Started");
            for (String command : setUp) {
                type(process, command);
            }
            typeUntil(process, transcript, "verdure:status", "FieldSource +org(.*\\R){4} *VegetationProvider +org");
            type(process, "verdure:place park -o " + folder.resolve(name + ".csv"));
            type(process, "verdure:export park --region 0,0,30,30 -o " + folder.resolve(name + ".glb"));
            type(process, "system:shutdown -f");
            assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)).isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        assertThat(folder.resolve(name + ".csv"))
                .as(Files.readString(transcript))
                .hasSameBinaryContentAs(folder.resolve("felix.csv"));
        assertThat(folder.resolve(name + ".glb"))
                .as(Files.readString(transcript))
                .isNotEmptyFile();
    }

    private static void typeUntil(Process process, Path transcript, String command, String answer) throws Exception {
        for (int second = 0; second < PATIENCE_SECONDS; second++) {
            type(process, command);
            Thread.sleep(1000);
            if (Pattern.compile(answer).matcher(Files.readString(transcript)).find()) {
                return;
            }
        }
        throw new AssertionError("Karaf never said " + answer + ":\n" + Files.readString(transcript));
    }

    private static void type(Process process, String command) throws IOException {
        process.getOutputStream().write((command + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
    }
}
