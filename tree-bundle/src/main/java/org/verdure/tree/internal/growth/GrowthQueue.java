package org.verdure.tree.internal.growth;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.verdure.api.species.Growth;

/** Grows buds breadth first, so that depth needs no recursion and the work done is counted in one place. */
final class GrowthQueue {
    private GrowthQueue() {}

    /** {@code law} grows one bud into a branch, and hands over the buds that the branch bears. */
    static <B> void run(B trunk, BiConsumer<B, Consumer<B>> law) {
        Queue<B> waiting = new ArrayDeque<>(List.of(trunk));
        Consumer<B> sprout = waiting::add;
        for (int grown = 0; !waiting.isEmpty(); grown++) {
            if (grown == Growth.MAX_BRANCHES) {
                throw new IllegalStateException("growth passed the budget that its table was checked against");
            }
            law.accept(waiting.remove(), sprout);
        }
    }
}
