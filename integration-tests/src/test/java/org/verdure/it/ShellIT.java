package org.verdure.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShellIT {
    @TempDir
    Path folder;

    private int plantsIn(String file) throws Exception {
        return Files.readAllLines(folder.resolve(file)).size() - 1;
    }

    @Test
    void aGoodEditChangesTheRunningSceneAndABadOneNothing() throws Exception {
        Verdure.Result result =
                Verdure.in(folder).typing("""
                        configure forests.count=500
                        place -o good.csv
                        configure forests.count=100 flat.sizeMetres=-1
                        place -o bad.csv
                        status
                        exit
                        """).run("shell", "woodland").succeeded();

        assertThat(plantsIn("good.csv")).isEqualTo(500);
        assertThat(folder.resolve("bad.csv")).hasSameTextualContentAs(folder.resolve("good.csv"));
        assertThat(result.out() + result.err())
                .contains("sizeMetres must be", "Scene main: current")
                .containsPattern("FieldSource +org.verdure.fields\\R")
                .doesNotContain("\tat ");
    }

    @Test
    void configurationsInDeployJoinTheSceneOrSayWhyNot() throws Exception {
        Path deploy = Files.createDirectory(folder.resolve("deploy"));
        Files.writeString(deploy.resolve("org.verdure.forests-more.cfg"), "name = more\nslot = 1\ncount = 50\n");
        Files.writeString(deploy.resolve("org.verdure.weather-bad.cfg"), "snow = 7\n");

        Verdure.Result result = Verdure.in(folder)
                .typing("place -o all.csv\nstatus\n")
                .run("shell", "woodland")
                .succeeded();

        assertThat(plantsIn("all.csv")).isEqualTo(2250);
        assertThat(result.out()).contains("Refused: org.verdure.weather~bad: snow must be");
    }

    @Test
    void exitLeavesTheTerminalAsItWas() throws Exception {
        Verdure.assumeInstalled("script");
        String session = "stty cols 100 rows 40; stty -g >before; \"$VERDURE\" shell meadow; stty -g >after";
        Path screen = folder.resolve("screen");
        Process terminal = Verdure.program(folder, "script", "--quiet", "--command", session, "/dev/null")
                .with("VERDURE", Verdure.HOME.resolve("bin/verdure").toString())
                .with("TERM", "xterm")
                .builder()
                .redirectOutput(screen.toFile())
                .start();
        try {
            for (int waited = 0; waited < 1200 && !Files.readString(screen).contains("g!"); waited++) {
                Thread.sleep(100);
            }
            terminal.getOutputStream().write("exit\r".getBytes(StandardCharsets.UTF_8));
            terminal.getOutputStream().flush();
            assertThat(terminal.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            terminal.destroyForcibly();
        }

        assertThat(folder.resolve("after")).hasSameTextualContentAs(folder.resolve("before"));
        assertThat(screen).content().doesNotContain("Exception", "FAILED");
    }
}
