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
            WorkerPool::newThread,
            // A loop that is still running when the scene closes does its helpers' share itself.
            new ThreadPoolExecutor.DiscardPolicy());

    /** Resizes the pool. Workers that were handed out before go on sharing it. */
    Workers withThreads(int threads) {
        executor.setMaximumPoolSize(Math.max(threads, executor.getMaximumPoolSize()));
        executor.setCorePoolSize(threads);
        // A thread that a provider's call had started would pin that provider's class loader.
        executor.prestartAllCoreThreads();
        return new Workers(executor, threads);
    }

    @Override
    public void close() {
        executor.shutdown();
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(null, work, "verdure-worker", 0, false);
        thread.setDaemon(true);
        thread.setContextClassLoader(WorkerPool.class.getClassLoader());
        return thread;
    }
}
