package org.verdure.scene.internal.terrain;

import org.jspecify.annotations.Nullable;
import org.verdure.api.Job;
import org.verdure.api.Workers;

/**
 * Keeps something that is made for a place up with a moving focus. It is replaced whole, and the one before is kept, so
 * a focus that hovers on a boundary costs nothing. Used by one thread at a time.
 */
final class Follower<P, T> {
    /** Makes what a place needs, taking what it can from the last two. */
    @FunctionalInterface
    interface Maker<P, T> {
        T make(P place, T recent, T older, Workers workers);
    }

    private record Made<P, T>(@Nullable P place, T value) {}

    private final Maker<P, T> maker;
    private final Workers workers;
    private Made<P, T> current;
    private T previous;
    private @Nullable Job<Made<P, T>> job;

    Follower(T first, Maker<P, T> maker, Workers workers) {
        this.maker = maker;
        this.workers = workers;
        current = new Made<>(null, first);
        previous = first;
    }

    T current() {
        return current.value();
    }

    /**
     * Blocks until it is made for the place if {@code complete}. Otherwise takes what is finished and starts on the
     * next, and throws if the last one failed.
     */
    void moveTo(P place, boolean complete) {
        if (complete && job != null) {
            job.abandon();
            job = null;
        }
        adoptFinished();
        if (job != null || place.equals(current.place())) {
            return;
        }
        T recent = current.value();
        T older = previous;
        if (complete) {
            adopt(new Made<>(place, maker.make(place, recent, older, workers)));
        } else {
            // One core is left to the thread that is drawing.
            Workers spare = new Workers(workers.executor(), Math.max(1, workers.parallelism() - 1));
            job = Job.start(workers.executor(), () -> new Made<>(place, maker.make(place, recent, older, spare)));
            adoptFinished();
        }
    }

    private void adoptFinished() {
        Job<Made<P, T>> finished = job;
        if (finished != null && finished.isDone()) {
            job = null;
            adopt(finished.await());
        }
    }

    private void adopt(Made<P, T> made) {
        previous = current.value();
        current = made;
    }
}
