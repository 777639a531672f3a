package org.verdure.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A process that is killed outright, with its new file begun, leaves the old one whole. */
class KillIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    plants.csv | place plain --set forests.count=-1
                    wood.glb   | export woodland --region 0,0,40,40
                    map.png    | render woodland --view map --size 2048x2048
                    """)
    void whileWriting(String name, String command) throws Exception {
        Path old = Files.writeString(folder.resolve(name), "old");
        Process process = Verdure.in(folder)
                .with("TMPDIR", Files.createDirectory(folder.resolve("tmp")).toString())
                .builder((command + " -o " + name).split(" "))
                .start();
        try {
            while (unfinished().length == 0) {
                assertThat(process.waitFor(Duration.ofMillis(1)))
                        .as("it has ended")
                        .isFalse();
            }
        } finally {
            process.destroyForcibly().waitFor();
        }

        assertThat(unfinished()).as("the file that was cut short").hasSize(1);
        assertThat(old).hasContent("old");
    }

    private File[] unfinished() {
        return folder.toFile().listFiles((_, name) -> name.endsWith(".part"));
    }
}
