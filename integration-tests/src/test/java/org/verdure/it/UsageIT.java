package org.verdure.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UsageIT {
    @TempDir
    Path folder;

    @Test
    void aRunLeavesNothingBehind() throws Exception {
        Verdure.Result result = Verdure.in(folder)
                .with("TMPDIR", folder.toString())
                .run("--version")
                .succeeded();

        assertThat(result.out()).matches("verdure \\d+\\.\\d+\\.\\d+.*\\n");
        assertThat(result.err()).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anUnknownCommandIsRefused() throws Exception {
        assertThat(Verdure.in(folder).run("rendre").refusal()).contains("there is no command 'rendre'");
    }
}
