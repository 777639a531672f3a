package org.verdure.tree.internal.growth;

/** Marsaglia's two-lane multiply-with-carry generator as EZ-Tree has it, with signed lanes. */
final class FidelityRandom {
    private int laneA;
    private int laneB;

    FidelityRandom(int seed) {
        laneA = 987_654_321 - seed;
        laneB = 123_456_789 + seed;
    }

    /** In [0, 1). */
    double next() {
        laneA = 36_969 * (laneA & 0xffff) + (laneA >> 16);
        laneB = 18_000 * (laneB & 0xffff) + (laneB >> 16);
        return Integer.toUnsignedLong(laneA << 16 | (laneB & 0xffff)) * 0x1p-32;
    }

    double within(double limit) {
        return -limit + 2 * limit * next();
    }
}
