package org.verdure.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("long")
class DistributionIT {
    @TempDir
    Path folder;

    @Test
    void theArchiveIsSmallAndDrawsFromAnyPathWithoutJavaOrWritingToItself() throws Exception {
        Verdure.Result packed = Verdure.program(folder, Verdure.ROOT + "/scripts/make-distribution")
                .run(".");
        assumeFalse(packed.err().contains("cannot link a runtime") && System.getenv("CI") == null, packed.err());
        String archive = packed.succeeded().out().strip();
        assertThat(Files.size(Path.of(archive))).isLessThan(50L << 20);
        Path home = Files.createDirectory(folder.resolve("my 100% tools"));
        Verdure.program(home, "tar", "--strip-components=1", "-xf").run(archive).succeeded();
        List<String> unpacked = listing(home);
        Path link = Files.createSymbolicLink(folder.resolve("verdure"), home.resolve("bin/verdure"));
        Verdure verdure = Verdure.program(folder, link.toString()).with("JAVA_HOME", "/no/java");

        Verdure.Result result =
                verdure.run("render", "-o", "island.png", "--size", "160x90").succeeded();
        verdure.run("bench", "meadow", "--size", "32x32", "--frames", "1").succeeded();
        verdure.typing("status\n").run("shell", "meadow").succeeded();

        assertThat(result.err()).doesNotContainIgnoringCase("warning");
        assertThat(RenderIT.share(folder.resolve("island.png"), RenderIT::isGreen))
                .isGreaterThan(0.1);
        assertThat(listing(home)).isEqualTo(unpacked);
    }

    @Test
    void aFreshCloneBuildsItselfAndDraws() throws Exception {
        Verdure.program(folder, "git", "clone", "--quiet")
                .run(Verdure.ROOT.toUri().toString(), "a clone")
                .succeeded();

        Verdure.program(folder, folder.resolve("a clone/verdure").toString())
                .run("render", "-o", "island.png", "--size", "160x90")
                .succeeded();

        assertThat(RenderIT.share(folder.resolve("island.png"), RenderIT::isGreen))
                .isGreaterThan(0.1);
    }

    private static List<String> listing(Path home) throws Exception {
        try (Stream<Path> files = Files.walk(home)) {
            return files.map(file -> file + " " + file.toFile().lastModified())
                    .sorted()
                    .toList();
        }
    }
}
