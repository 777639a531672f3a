package org.verdure.api;

import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Threads lent by the host. Vegetation code starts none of its own, and never shuts these down.
 *
 * @param executor runs background work
 * @param parallelism how many threads one loop may use, the caller's included
 */
public record Workers(Executor executor, int parallelism) {
    /** Does all work on the calling thread. */
    public static final Workers CALLER = new Workers(Runnable::run, 1);

    public Workers {
        Require.within("threads", parallelism, 1, 1024);
    }

    /**
     * Runs {@code task} for each index below {@code count}, in any order, and rethrows the first failure. The caller
     * works too and waits only for started tasks, so loops nest safely on a busy executor.
     */
    public void forEach(int count, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        Semaphore finished = new Semaphore(0);
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Runnable drain = () -> {
            for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                try {
                    if (failure.get() == null) {
                        task.accept(index);
                    }
                } catch (RuntimeException | Error e) {
                    failure.compareAndSet(null, e);
                } finally {
                    finished.release();
                }
            }
        };
        for (int helper = 1; helper < Math.min(parallelism, count); helper++) {
            executor.execute(drain);
        }
        drain.run();
        finished.acquireUninterruptibly(count);
        Throwable first = failure.get();
        if (first instanceof Error error) {
            throw error;
        }
        if (first instanceof RuntimeException exception) {
            throw exception;
        }
    }
}
