package org.verdure.scene.internal;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.verdure.api.Workers;

/** A scene's threads. */
final class WorkerPool implements AutoCloseable {
    private final ThreadPoolExecutor executor = new ThreadPoolExecutor(
            1,
            1,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Worker::new,
            // A loop that is still running when the scene closes does its helpers' share itself.
            new ThreadPoolExecutor.DiscardPolicy());

    private final Watchdog watchdog;
    private int threads = 1;

    WorkerPool(Watchdog watchdog) {
        this.watchdog = watchdog;
    }

    /** Resizes the pool. Workers that were handed out before go on sharing it. */
    synchronized Workers withThreads(int count) {
        threads = count;
        replaceOverdue();
        return new Workers(
                task -> executor.execute(() -> watchdog.watch(() -> {
                    task.run();
                    return true;
                })),
                count);
    }

    /** Keeps an extra thread for each that is overdue, so that a hung provider cannot starve the rest. */
    synchronized void replaceOverdue() {
        int size = threads
                + (int) watchdog.overdue().filter(Worker.class::isInstance).count();
        if (size > executor.getCorePoolSize()) {
            executor.setMaximumPoolSize(size);
            executor.setCorePoolSize(size);
        } else if (size < executor.getCorePoolSize()) {
            executor.setCorePoolSize(size);
            executor.setMaximumPoolSize(size);
        }
        // A thread that a provider's call had started would pin that provider's class loader.
        executor.prestartAllCoreThreads();
    }

    @Override
    public void close() {
        executor.shutdown();
    }

    private static final class Worker extends Thread {
        Worker(Runnable work) {
            super(null, work, "verdure-worker", 0, false);
            setDaemon(true);
            setContextClassLoader(WorkerPool.class.getClassLoader());
        }
    }
}
