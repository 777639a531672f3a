package org.verdure.api.math;

/**
 * The one 32-bit mixer that Java and the shaders share: Chris Wellons's "lowbias32" constants, with wrap-around
 * arithmetic. Randomness is always a hash of what a thing is, never a running stream.
 */
public final class Hash {
    /** Keeps a zero state and a zero value from staying zero. */
    private static final int GOLDEN = 0x9e3779b9;

    private Hash() {}

    /** A bijection on 32 bits. */
    public static int mix(int value) {
        int x = value ^ (value >>> 16);
        x *= 0x7feb352d;
        x ^= x >>> 15;
        x *= 0x846ca68b;
        return x ^ (x >>> 16);
    }

    /** Folds one more value, such as a lane number, into a hash. */
    public static int of(int state, int value) {
        return mix(state ^ mix(value + GOLDEN));
    }

    public static int of(int state, int first, int second) {
        return of(of(state, first), second);
    }

    public static int of(int state, int first, int second, int third) {
        return of(of(state, first, second), third);
    }

    /** The top 24 bits as a number in [0, 1), exact in a float. */
    public static float unit(int hash) {
        return (hash >>> 8) * 0x1p-24f;
    }

    /** The number in [0, 1) on one lane of a hash. */
    public static float unit(int state, int lane) {
        return unit(of(state, lane));
    }
}
