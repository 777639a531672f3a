package org.verdure.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aQute.bnd.differ.Baseline;
import aQute.bnd.differ.DiffPluginImpl;
import aQute.bnd.osgi.Jar;
import aQute.bnd.osgi.Processor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds each API package's version to bnd's baseline against the latest release, which is built from its Git tag. */
class ApiBaselineIT {
    private static final String FIRST_VERSION = "0.1.0";
    private static final String API_JAR = "api-bundle/target/api-bundle.jar";

    @TempDir
    Path folder;

    @Test
    void eachPackagesVersionSaysHowItHasChangedSinceTheLatestRelease() throws Exception {
        assertThat(mismatches(Verdure.ROOT, System.getProperty("verdure.version")))
                .isEmpty();
    }

    @Tag("long")
    @Test
    void aBreakingChangeFailsUntilItsPackageHasANewMajorVersion() throws Exception {
        Path checkout = Files.createDirectory(folder.resolve("checkout"));
        shell(Verdure.ROOT, "cp -R --parents pom.xml bnd.bnd api-bundle/{pom.xml,bnd.bnd,src} \"$1\"", checkout);
        shell(
                checkout,
                "git init && git add . && git -c user.name=t -c user.email=t@example.org commit -m API",
                checkout);
        assertThatThrownBy(() -> mismatches(checkout, "0.2.0")).hasMessageContaining("git fetch --tags");
        shell(checkout, "git tag v0.1.0", checkout);
        Path wind = checkout.resolve("api-bundle/src/main/java/org/verdure/api/wind");

        shell(
                wind,
                "sed -i 's/^public interface WindField {/& double newDuty();/; /FunctionalInterface/d' WindField.java",
                wind);
        buildApi(checkout);
        assertThat(mismatches(checkout, "0.2.0"))
                .singleElement()
                .asString()
                .startsWith("org.verdure.api.wind has a MAJOR change since v0.1.0");

        shell(wind, "sed -i 's/@Version(.*)/@Version(\"99.0.0\")/' package-info.java", wind);
        buildApi(checkout);
        assertThat(mismatches(checkout, "0.2.0")).isEmpty();
    }

    /** What is wrong with the versions in a built checkout. */
    private List<String> mismatches(Path checkout, String version) throws Exception {
        String tag = Verdure.program(checkout, "git", "describe", "--tags", "--abbrev=0", "--match", "v[0-9]*")
                .run()
                .out()
                .strip();
        if (tag.isEmpty()) {
            assertThat(version)
                    .as("there is no release tag to compare the API with; run 'git fetch --tags --unshallow'")
                    .startsWith(FIRST_VERSION);
            return List.of();
        }
        Path release = folder.resolve(tag);
        if (!Files.exists(release)) {
            shell(checkout, "git archive \"$(basename \"$1\")\" | tar -x -C \"$1\"", Files.createDirectory(release));
            buildApi(release);
        }
        try (Processor reporter = new Processor();
                Jar now = new Jar(checkout.resolve(API_JAR).toFile());
                Jar released = new Jar(release.resolve(API_JAR).toFile())) {
            return new Baseline(reporter, new DiffPluginImpl())
                    .baseline(now, released, null).stream()
                            .filter(found -> found.mismatch)
                            .map(found -> "%s has a %s change since %s, so its @Version must be %s, not %s"
                                    .formatted(
                                            found.packageName,
                                            found.packageDiff.getDelta(),
                                            tag,
                                            found.suggestedVersion,
                                            found.newerVersion))
                            .toList();
        }
    }

    private static void buildApi(Path checkout) throws Exception {
        Verdure.program(checkout.resolve("api-bundle"), System.getProperty("verdure.maven") + "/bin/mvn")
                .run(
                        "-B",
                        "-q",
                        "-Dmaven.repo.local=" + System.getProperty("localRepository"),
                        "-Dmaven.test.skip",
                        "package")
                .succeeded();
    }

    private static void shell(Path in, String script, Path argument) throws Exception {
        Verdure.program(in, "bash", "-eo", "pipefail", "-c")
                .run(script, "bash", argument.toString())
                .succeeded();
    }
}
