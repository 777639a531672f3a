package org.verdure.api.math;

/** Scalar blends, as shading languages define them. */
public final class Curves {
    private Curves() {}

    public static double lerp(double from, double to, double t) {
        return from + (to - from) * t;
    }

    /** Between the four corners of a cell, {@code across} from the west and {@code down} from the north. */
    public static double bilinear(
            double northWest, double northEast, double southWest, double southEast, double across, double down) {
        return lerp(lerp(northWest, northEast, across), lerp(southWest, southEast, across), down);
    }

    public static double clamp(double value, double min, double max) {
        return value < min ? min : value > max ? max : value;
    }

    public static double saturate(double value) {
        return clamp(value, 0, 1);
    }

    /** 0 at {@code from} and 1 at {@code to}, which may be the smaller. */
    public static double smoothstep(double from, double to, double value) {
        double t = saturate((value - from) / (to - from));
        return t * t * (3 - 2 * t);
    }
}
