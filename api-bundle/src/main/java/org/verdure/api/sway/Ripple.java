package org.verdure.api.sway;

import org.joml.Vector3dc;
import org.verdure.api.math.Noise;

/**
 * EZ-Tree's wind: leaves swing to and fro by three sines, whose phase is noise of their place in the tree.
 *
 * @param x the swing for each unit of a vertex's flutter weight
 * @param z the swing for each unit of a vertex's flutter weight
 * @param radians half a radian for each second
 */
public record Ripple(double x, double z, double radians) {
    private static final double NOISE_METRES = 70;
    /** Within 0.02% of half a radian a second, and whole, so that a shader's clock may wrap. */
    private static final double TURNS_PER_SECOND = 326.0 / 4096;

    static Ripple at(double seconds, double x, double z) {
        double turns = seconds * TURNS_PER_SECOND;
        return new Ripple(x, z, 2 * Math.PI * (turns - Math.floor(turns)));
    }

    /** The phase at an offset from the root, within a turn of 0. */
    public static double phase(Vector3dc rest) {
        double noise =
                Noise.value(0, (rest.x() + 0.6 * rest.y()) / NOISE_METRES, (rest.z() - 0.8 * rest.y()) / NOISE_METRES);
        return 2 * Math.PI * (2 * noise - 1);
    }

    /** From -1 to 1. */
    double wave(Vector3dc rest) {
        double phase = phase(rest);
        return 0.5 * Math.sin(radians + phase)
                + 0.3 * Math.sin(2 * radians + 1.3 * phase)
                + 0.2 * Math.sin(5 * radians + 1.5 * phase);
    }

    Ripple times(double factor) {
        return new Ripple(x * factor, z * factor, radians);
    }

    double strength() {
        return Math.hypot(x, z);
    }
}
