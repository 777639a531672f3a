package org.verdure.fields.internal.grid;

/**
 * Elementary functions to four or five digits. {@code Math}'s may differ between JVMs, and {@code StrictMath}'s would
 * take most of a derivation's time.
 */
public final class QuickMath {
    private static final double LN_2 = 0.6931471805599453;

    private QuickMath() {}

    /** The natural logarithm of a positive number, by the series of the inverse hyperbolic tangent. */
    public static double log(double value) {
        long bits = Double.doubleToRawLongBits(value);
        double mantissa = Double.longBitsToDouble((bits & 0xfffffffffffffL) | 0x3ff0000000000000L);
        double t = (mantissa - 1) / (mantissa + 1);
        double square = t * t;
        return ((bits >> 52) - 1023) * LN_2 + 2 * t * (1 + square * (1.0 / 3 + square * (0.2 + square * (1.0 / 7))));
    }

    /** e to the power of minus {@code amount}, which is not negative. */
    public static double decay(double amount) {
        double t = amount / 8;
        double root = 1 / (1 + t * (1 + t * (0.5 + t * (1.0 / 6 + t * (1.0 / 24)))));
        root *= root;
        root *= root;
        return root * root;
    }

    /** The angle of a gradient that is not negative (Abramowitz and Stegun 4.4.47). */
    public static double degreesOf(double gradient) {
        double t = gradient > 1 ? 1 / gradient : gradient;
        double s = t * t;
        double radians = t * (0.9998660 + s * (-0.3302995 + s * (0.1801410 + s * (-0.0851330 + s * 0.0208351))));
        return (gradient > 1 ? Math.PI / 2 - radians : radians) * (180 / Math.PI);
    }
}
