package org.verdure.api.math;

/** Smooth lattice noise with a wavelength of one unit, bit-identical on every JVM. */
public final class Noise {
    private Noise() {}

    /** Value noise in [0, 1). */
    public static double value(int seed, double x, double z) {
        double floorX = Math.floor(x);
        double floorZ = Math.floor(z);
        int column = (int) (long) floorX;
        int row = (int) (long) floorZ;
        int north = Hash.of(seed, row);
        int south = Hash.of(seed, row + 1);
        double across = fade(x - floorX);
        return Curves.lerp(
                Curves.lerp(corner(north, column), corner(north, column + 1), across),
                Curves.lerp(corner(south, column), corner(south, column + 1), across),
                fade(z - floorZ));
    }

    /** Octaves of {@link #value}, each about twice as fine and half as strong, in [0, 1). */
    public static double fractal(int seed, double x, double z, int octaves) {
        double sum = 0;
        double total = 0;
        double weight = 1;
        double u = x;
        double v = z;
        for (int octave = 0; octave < octaves; octave++) {
            sum += weight * value(seed + octave, u, v);
            total += weight;
            weight *= 0.5;
            // Turning each octave hides the lattice's axes.
            double turned = 1.6 * u - 1.2 * v;
            v = 1.2 * u + 1.6 * v;
            u = turned;
        }
        return sum / total;
    }

    private static double corner(int rowHash, int column) {
        return Hash.unit(Hash.mix(rowHash + column));
    }

    private static double fade(double t) {
        return t * t * t * (t * (t * 6 - 15) + 10);
    }
}
