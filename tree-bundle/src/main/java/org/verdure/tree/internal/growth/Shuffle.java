package org.verdure.tree.internal.growth;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** The Fisher-Yates shuffle, from the last entry down. */
final class Shuffle {
    private Shuffle() {}

    /** The numbers below {@code count}. {@code draw} gives a number in [0, 1) for each step. */
    static int[] of(int count, IntToDoubleFunction draw) {
        int[] order = new int[count];
        Arrays.setAll(order, index -> index);
        for (int last = count - 1; last > 0; last--) {
            int other = (int) (draw.applyAsDouble(last) * (last + 1));
            int held = order[last];
            order[last] = order[other];
            order[other] = held;
        }
        return order;
    }
}
