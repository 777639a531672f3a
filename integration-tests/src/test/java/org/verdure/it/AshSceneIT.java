package org.verdure.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The built-in scene {@code ash}. */
class AshSceneIT {
    @TempDir
    Path folder;

    @Test
    void oneTreeStandsAtTheOriginAndAHundredFrom175To675Away() throws Exception {
        Verdure.in(folder).run("place", "ash", "-o", "trees.csv").succeeded();

        List<String[]> rows = Files.readAllLines(folder.resolve("trees.csv")).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();
        double[] distances = rows.stream()
                .mapToDouble(row -> Math.hypot(Double.parseDouble(row[2]), Double.parseDouble(row[3])))
                .sorted()
                .toArray();
        assertThat(rows).hasSize(101).allMatch(row -> row[1].equals("ash-medium"));
        // An old tree that is placed by hand is always grown from seed 0, which here is the historical tree.
        assertThat(rows)
                .filteredOn(row -> row[9].equals("subject"))
                .singleElement()
                .satisfies(row -> assertThat(row).contains("83.69", "old"));
        assertThat(distances[0]).isZero();
        assertThat(distances[1]).isBetween(175.0, 200.0);
        assertThat(distances[100]).isBetween(650.0, 675.0);
    }

    @Test
    void itsViewFramesTheTreeOverGrass() throws Exception {
        assertThat(Verdure.in(folder)
                        .run("render", "ash", "--quality", "minimum", "--set", "views.size=300x200", "-o", "ash.png")
                        .succeeded()
                        .err())
                .contains("at: [115.0, 0.0], heightMetres: 20.0, headingDegrees: -90.0, pitchDegrees: 2.5");

        BufferedImage picture = ImageIO.read(folder.resolve("ash.png").toFile());
        IntPredicate green = rgb -> (rgb >> 8 & 255) > (rgb & 255);
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(300, 200);
        assertThat(share(picture, 130, 40, 40, 40, green)).as("the crown").isGreaterThan(0.4);
        assertThat(share(picture, 0, 0, 300, 8, green)).as("the sky above it").isZero();
        assertThat(share(picture, 0, 160, 300, 40, green)).as("the grass").isGreaterThan(0.95);
    }

    private static double share(BufferedImage picture, int x, int y, int width, int height, IntPredicate test) {
        int[] pixels = picture.getRGB(x, y, width, height, null, 0, width);
        return (double) Arrays.stream(pixels).filter(test).count() / pixels.length;
    }
}
