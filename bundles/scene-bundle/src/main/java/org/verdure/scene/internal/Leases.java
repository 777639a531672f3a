package org.verdure.scene.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.verdure.api.presentation.Lease;

/** Holds back the retirement of old state until every frame that was leased before it has been released. Thread-safe. */
final class Leases {
    /** The leases that were taken between two retirements. */
    private static final class Generation {
        int open;
        Runnable retirement = () -> {};
    }

    private final Deque<Generation> waiting = new ArrayDeque<>();
    private Generation current = new Generation();

    synchronized Lease take() {
        Generation generation = current;
        generation.open++;
        AtomicBoolean closed = new AtomicBoolean();
        return () -> {
            if (closed.compareAndSet(false, true)) {
                synchronized (this) {
                    generation.open--;
                }
                retireDue(false);
            }
        };
    }

    /** Runs {@code retirement} now, or on the thread that closes the last lease that is open now. */
    void retire(Runnable retirement) {
        synchronized (this) {
            current.retirement = retirement;
            waiting.add(current);
            current = new Generation();
        }
        retireDue(false);
    }

    /** Retires everything, leased or not. */
    void revokeAll() {
        retireDue(true);
    }

    private void retireDue(boolean evenIfLeased) {
        List<Runnable> due = new ArrayList<>();
        synchronized (this) {
            while (!waiting.isEmpty() && (evenIfLeased || waiting.getFirst().open == 0)) {
                Generation generation = waiting.removeFirst();
                due.add(generation.retirement);
                // A closed lease may be kept for ever, and must not keep a world with it.
                generation.retirement = () -> {};
            }
        }
        due.forEach(Runnable::run);
    }
}
