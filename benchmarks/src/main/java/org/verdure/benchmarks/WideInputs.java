package org.verdure.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.verdure.api.field.Lattice;
import org.verdure.api.math.Noise;

/**
 * Writes large and tiny inputs for timing the command line, from any SRTM tile of 3 arc-seconds: the same tile at 1
 * arc-second, villages of 10,000 to a million polygons on its land, and a terrain of 2 by 2 cells.
 */
public final class WideInputs {
    private static final int COARSE = 1201;
    private static final int FINE = 3601;
    private static final int HOUSES_TO_A_VILLAGE = 400;
    private static final double METRES_PER_DEGREE = 111_200;

    private final Lattice lattice = new Lattice(0, 0, 1.0 / (COARSE - 1), 1.0 / (COARSE - 1), COARSE, COARSE);
    private final float[] metres = new float[COARSE * COARSE];
    private final int west;
    private final int north;

    private WideInputs(Path tile) throws IOException {
        ShortBuffer stored = ByteBuffer.wrap(Files.readAllBytes(tile)).asShortBuffer();
        for (int index = 0; index < metres.length; index++) {
            short height = stored.get(index);
            metres[index] = height != Short.MIN_VALUE ? height : metres[Math.max(0, index - 1)];
        }
        String name = String.valueOf(tile.getFileName());
        north = Integer.parseInt(name.substring(1, 3)) * (name.charAt(0) == 'S' ? -1 : 1) + 1;
        west = Integer.parseInt(name.substring(4, 7)) * (name.charAt(3) == 'W' ? -1 : 1);
    }

    /** Takes the tile and a folder to write to. */
    public static void main(String[] arguments) throws IOException {
        Path tile = Path.of(arguments[0]);
        Path folder = Files.createDirectories(Path.of(arguments[1]));
        WideInputs inputs = new WideInputs(tile);
        inputs.writeFineTile(folder.resolve(tile.getFileName()));
        for (int count = 10_000; count <= 1_000_000; count *= 10) {
            inputs.writeVillages(folder.resolve("polygons-" + count + ".geojson"), count);
        }
        Files.writeString(
                folder.resolve("tiny.asc"), "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 10\n5 6\n7 8\n");
    }

    /** Adds the gullies and the radar's speckle that the coarse tile averages away, and rounds to whole metres. */
    private void writeFineTile(Path file) throws IOException {
        ByteBuffer fine = ByteBuffer.allocate(2 * FINE * FINE);
        for (int row = 0; row < FINE; row++) {
            for (int column = 0; column < FINE; column++) {
                double x = column / (FINE - 1.0);
                double z = row / (FINE - 1.0);
                double height = 0;
                if (lattice.linear(metres, x, z) != 0) {
                    height = lattice.cubic(metres, x, z);
                    double rise = Math.abs(lattice.linear(metres, x + lattice.cellX(), z) - height);
                    height += (4 + 0.3 * rise) * (Noise.fractal(1, column / 3.0, row / 3.0, 2) - 0.5);
                }
                fine.putShort((short) Math.round(height));
            }
        }
        Files.write(file, fine.array());
    }

    /** One polygon in twenty is a field with a pond, and the rest are buildings. */
    private void writeVillages(Path file, int count) throws IOException {
        Random random = new Random(1);
        double x = 0;
        double z = 0;
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("{\"type\":\"FeatureCollection\",\"features\":[\n");
            for (int number = 0; number < count; number++) {
                for (boolean found = number % HOUSES_TO_A_VILLAGE != 0; !found; ) {
                    x = random.nextDouble();
                    z = random.nextDouble();
                    found = lattice.linear(metres, x, z) > 5 && lattice.linear(metres, x, z) < 1200;
                }
                boolean field = number % 20 == 0;
                double spread = (field ? 600 : 200) / METRES_PER_DEGREE;
                double longitude = west + x + spread * random.nextGaussian();
                double latitude = north - z + spread * random.nextGaussian();
                String rings = field
                        ? ring(longitude, latitude, 70, 24, random) + "," + ring(longitude, latitude, 12, 8, random)
                        : ring(longitude, latitude, 9, 4 + random.nextInt(5), random);
                out.write((number == 0 ? "" : ",\n") + "{\"type\":\"Feature\",\"properties\":{\"id\":" + number
                        + (field ? ",\"landuse\":\"farmland\"" : ",\"building\":\"yes\"")
                        + "},\"geometry\":{\"type\":\"Polygon\",\"coordinates\":[" + rings + "]}}");
            }
            out.write("\n]}\n");
        }
    }

    private static String ring(double longitude, double latitude, double radius, int corners, Random random) {
        double turn = random.nextDouble();
        String[] points = new String[corners + 1];
        for (int corner = 0; corner < corners; corner++) {
            double radians = 2 * Math.PI * (corner + turn) / corners;
            double degrees = radius * (0.7 + 0.3 * random.nextDouble()) / METRES_PER_DEGREE;
            points[corner] = "[" + rounded(longitude + degrees * Math.cos(radians) / Math.cos(Math.toRadians(latitude)))
                    + "," + rounded(latitude + degrees * Math.sin(radians)) + "]";
        }
        points[corners] = points[0];
        return "[" + String.join(",", points) + "]";
    }

    private static double rounded(double degrees) {
        return Math.rint(degrees * 1e7) / 1e7;
    }
}
