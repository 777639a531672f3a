package org.verdure.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WalkersIT {
    private static final String MEADOW = """
            flat: {sizeMetres: 60, woodland: 0}
            forests: []
            contacts: {recoverySeconds: 1}
            views: [{name: above, at: [0, 0], heightMetres: 6, pitchDegrees: -89}]
            walkers:
              - {name: jeep, kind: vehicle, path: %s, metresPerSecond: 10}
            """;

    @TempDir
    Path folder;

    @Test
    void framesShowAScriptedTrailAppearAndRecover() throws Exception {
        Files.writeString(folder.resolve("meadow.yaml"), MEADOW.formatted("[[-5, 0], [5, 0]]"));

        Verdure.in(folder)
                .run(
                        "render",
                        "meadow.yaml",
                        "-o",
                        "t.png",
                        "--size",
                        "64x48",
                        "--frames",
                        "3",
                        "--fps",
                        "1",
                        "--debug",
                        "touch")
                .succeeded();

        assertThat(flattened("t-0001.png")).isZero();
        assertThat(flattened("t-0002.png")).isBetween(0.02, 0.3);
        assertThat(flattened("t-0003.png")).isZero();
    }

    @Test
    void aPathWithAWordInItIsRefusedWithItsLine() throws Exception {
        Files.writeString(folder.resolve("meadow.yaml"), MEADOW.formatted("[[-5, 0], [gate, 0]]"));

        assertThat(Verdure.in(folder)
                        .run("render", "meadow.yaml", "-o", "t.png")
                        .refusal())
                .contains("meadow.yaml:6", "path", "'gate'");
    }

    private double flattened(String frame) throws IOException {
        return RenderIT.share(folder.resolve(frame), rgb -> (rgb >> 16 & 255) > (rgb & 255) + 100);
    }
}
