package org.verdure.scene.internal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One attempt at a world, made by whichever thread gets to it first. */
final class Build {
    private final Recipe recipe;
    private final Supplier<PlantedWorld> work;
    private final AtomicBoolean claimed = new AtomicBoolean();
    private final CompletableFuture<Boolean> done = new CompletableFuture<>();
    private volatile @Nullable PlantedWorld world;
    private volatile @Nullable Throwable failure;

    Build(Recipe recipe, Supplier<PlantedWorld> work) {
        this.recipe = recipe;
        this.work = work;
    }

    /** Does nothing if another thread has begun. */
    void run() {
        if (claimed.compareAndSet(false, true)) {
            try {
                world = work.get();
            } catch (RuntimeException | Error e) {
                failure = e;
            } finally {
                done.complete(true);
            }
        }
    }

    void await() {
        run();
        done.join();
    }

    boolean isDone() {
        return done.isDone();
    }

    Recipe recipe() {
        return recipe;
    }

    @Nullable
    PlantedWorld world() {
        return world;
    }

    @Nullable
    Throwable failure() {
        return failure;
    }
}
