package org.verdure.tree.internal.growth;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.verdure.api.math.Curves;

/**
 * Intrinsic XYZ angles, the form in which the fidelity law adds its noise. JOML's conversions derive cosines from sines,
 * which loses digits that the fidelity tree's vertices show, so the trigonometry is here.
 */
record Euler(double a, double b, double c) {
    private static final double GIMBAL_LOCK = 0.9999999;

    static Euler of(Quaterniondc q) {
        double x = q.x();
        double y = q.y();
        double z = q.z();
        double w = q.w();
        double m13 = 2 * (x * z + w * y);
        double b = StrictMath.asin(Curves.clamp(m13, -1, 1));
        if (Math.abs(m13) >= GIMBAL_LOCK) {
            return new Euler(StrictMath.atan2(2 * (y * z + w * x), 1 - 2 * (x * x + z * z)), b, 0);
        }
        return new Euler(
                StrictMath.atan2(2 * (w * x - y * z), 1 - 2 * (x * x + y * y)),
                b,
                StrictMath.atan2(2 * (w * z - x * y), 1 - 2 * (y * y + z * z)));
    }

    static Quaterniond turn(double x, double y, double z, double radians) {
        double sine = StrictMath.sin(radians / 2);
        return new Quaterniond(x * sine, y * sine, z * sine, StrictMath.cos(radians / 2));
    }

    /** Spherical interpolation, or linear between near neighbours. */
    static Quaterniond blend(Quaterniondc from, Quaterniondc to, double t) {
        double dot = from.dot(to);
        double fromWeight = 1 - t;
        double toWeight = t;
        if (Math.abs(dot) < 0.9995) {
            double half = StrictMath.acos(Math.abs(dot));
            fromWeight = StrictMath.sin(fromWeight * half);
            toWeight = StrictMath.sin(toWeight * half);
        }
        toWeight = Math.copySign(toWeight, dot);
        return new Quaterniond(
                        from.x() * fromWeight + to.x() * toWeight,
                        from.y() * fromWeight + to.y() * toWeight,
                        from.z() * fromWeight + to.z() * toWeight,
                        from.w() * fromWeight + to.w() * toWeight)
                .normalize();
    }

    Quaterniond toQuaternion() {
        return turn(1, 0, 0, a).mul(turn(0, 1, 0, b)).mul(turn(0, 0, 1, c));
    }
}
