package org.verdure.scene.internal;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Notices work that may have hung in a provider. Java cannot stop a thread, so all that a scene can do is say where it
 * is, and go on without it. Thread-safe.
 */
final class Watchdog {
    static final Duration PATIENCE = Duration.ofSeconds(30);

    private final LongSupplier nanos;
    private final Map<Thread, Long> busySince = new ConcurrentHashMap<>();

    Watchdog(LongSupplier nanos) {
        this.nanos = nanos;
    }

    /** Does the work on this thread. Within other watched work, it counts as part of that. */
    <T> T watch(Supplier<T> work) {
        boolean outermost = busySince.putIfAbsent(Thread.currentThread(), nanos.getAsLong()) == null;
        try {
            return work.get();
        } finally {
            if (outermost) {
                busySince.remove(Thread.currentThread());
            }
        }
    }

    boolean isOverdue(Thread thread) {
        Long since = busySince.get(thread);
        return since != null && nanos.getAsLong() - since > PATIENCE.toNanos();
    }

    Stream<Thread> overdue() {
        return busySince.keySet().stream().filter(this::isOverdue);
    }

    /** A line for each place where a thread is overdue. */
    List<String> lines() {
        return overdue()
                .flatMap(thread -> Stream.of(thread.getStackTrace())
                        .filter(frame -> frame.getModuleName() == null)
                        .limit(1))
                .map(frame -> "work has taken over " + PATIENCE.toSeconds() + " s and may have hung, so what is on show"
                        + " stays; it is in " + frame.getClassName() + "." + frame.getMethodName())
                .distinct()
                .sorted()
                .toList();
    }
}
