package org.verdure.ecology.internal;

/** Comparisons as arithmetic. A branch on a random draw is mispredicted half the time, which costs more than the draw. */
final class Signs {
    private Signs() {}

    /** 1 if the first is the less, or else 0. Both must be finite. */
    static int less(double first, double second) {
        return (int) (Double.doubleToRawLongBits(first - second) >>> 63);
    }
}
