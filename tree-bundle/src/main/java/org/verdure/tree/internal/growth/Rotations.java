package org.verdure.tree.internal.growth;

import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/**
 * The fidelity law's trigonometry. JOML derives cosines from sines, which loses digits that the fidelity tree's
 * vertices show, and StrictMath would take a quarter of the tree's time. A table and a short series are good to about
 * 1e-15, and the same on every JVM.
 */
final class Rotations {
    private static final int STEPS = 256;
    private static final double STEP_RADIANS = 2 * Math.PI / STEPS;
    private static final double[] SINES = IntStream.range(0, STEPS)
            .mapToDouble(step -> StrictMath.sin(step * STEP_RADIANS))
            .toArray();

    private Rotations() {}

    /** Spherical interpolation, or linear between near neighbours. */
    record Arc(Quaterniondc from, Quaterniondc to, double sign, double halfRadians) {
        static Arc between(Quaterniondc from, Quaterniondc to) {
            double dot = from.dot(to);
            return new Arc(
                    from, to, Math.copySign(1, dot), Math.abs(dot) < 0.9995 ? StrictMath.acos(Math.abs(dot)) : 0);
        }

        Quaterniond at(double t, Quaterniond dest) {
            double first = halfRadians == 0 ? 1 - t : sine((1 - t) * halfRadians, 0);
            double second = sign * (halfRadians == 0 ? t : sine(t * halfRadians, 0));
            return dest.set(
                            from.x() * first + to.x() * second,
                            from.y() * first + to.y() * second,
                            from.z() * first + to.z() * second,
                            from.w() * first + to.w() * second)
                    .normalize();
        }
    }

    /** Fills {@code dest} with a turn about a unit axis. */
    static Quaterniond turn(double x, double y, double z, double radians, Quaterniond dest) {
        double sine = sine(radians / 2, 0);
        return dest.set(x * sine, y * sine, z * sine, sine(radians / 2, STEPS / 4));
    }

    private static double sine(double radians, int stepsAhead) {
        double nearest = Math.rint(radians * (1 / STEP_RADIANS));
        double rest = radians - nearest * STEP_RADIANS;
        double squared = rest * rest;
        int step = (int) nearest + stepsAhead;
        return SINES[step & (STEPS - 1)] * (1 - squared * (0.5 - squared * (1.0 / 24 - squared * (1.0 / 720))))
                + SINES[(step + STEPS / 4) & (STEPS - 1)] * rest * (1 - squared * (1.0 / 6 - squared * (1.0 / 120)));
    }
}
