package org.verdure.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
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
}
