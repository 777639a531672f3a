package org.verdure.it.osgi;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.util.tracker.ServiceTracker;
import org.verdure.api.render.Camera;
import org.verdure.api.render.Daylight;
import org.verdure.api.render.Quality;
import org.verdure.api.render.RenderView;
import org.verdure.api.render.Renderer;
import org.verdure.api.render.ViewSettings;
import org.verdure.api.scene.Scene;
import org.verdure.api.scene.SceneSnapshot;

/** A host's frame loop on its own thread: it steps whichever scene there is, and draws with whichever renderer. */
final class FrameLoop implements AutoCloseable {
    static final Camera CAMERA = new Camera(0, 112, 50, 0, -5, 60);

    private static final int PAUSE_MILLIS = 30;

    /** Held during a frame. */
    final Lock frame = new ReentrantLock(true);

    private final AtomicLong turns = new AtomicLong();
    private final AtomicLong frames = new AtomicLong();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final ServiceTracker<Scene, Scene> scenes;
    private final ServiceTracker<Renderer, RenderView> views;
    private volatile long bufferBytes;
    private volatile boolean running = true;
    private volatile SceneSnapshot last = SceneSnapshot.EMPTY;

    FrameLoop(BundleContext context) {
        scenes = track(context, Scene.class, scene -> scene, _ -> {});
        views = track(
                context,
                Renderer.class,
                renderer -> renderer.open(new ViewSettings(48, 32, Quality.MINIMUM, "")),
                RenderView::close);
        Thread.ofPlatform().name("frame loop").start(() -> {
            try {
                while (running) {
                    betweenChanges(this::turn);
                    Thread.sleep(PAUSE_MILLIS);
                }
                ended.complete(true);
            } catch (Throwable failure) {
                ended.completeExceptionally(failure);
            }
        });
    }

    private <S, T> ServiceTracker<S, T> track(
            BundleContext context, Class<S> type, Function<S, T> take, Consumer<T> release) {
        ServiceTracker<S, T> tracker = new ServiceTracker<>(context, type, null) {
            @Override
            public T addingService(ServiceReference<S> reference) {
                return take.apply(context.getService(reference));
            }

            @Override
            public void removedService(ServiceReference<S> reference, T taken) {
                betweenChanges(() -> release.accept(taken));
                context.ungetService(reference);
            }
        };
        tracker.open();
        return tracker;
    }

    private void betweenChanges(Runnable work) {
        frame.lock();
        try {
            work.run();
        } finally {
            frame.unlock();
        }
    }

    private void turn() {
        double seconds = turns.getAndIncrement() / 60.0;
        Scene scene = scenes.getService();
        if (scene != null) {
            last = scene.advanceTo(seconds, CAMERA.position());
        }
        RenderView view = views.getService();
        if (view != null) {
            view.draw(last, CAMERA, Daylight.DEFAULT);
            bufferBytes = view.stats().bufferBytes();
            frames.incrementAndGet();
        }
    }

    /** How often it has gone round, with or without a renderer. Throws if a frame has failed. */
    long turns() {
        ended.getNow(false);
        return turns.get();
    }

    /** How many have been drawn. Throws if one has failed. */
    long frames() {
        ended.getNow(false);
        return frames.get();
    }

    long bufferBytes() {
        return bufferBytes;
    }

    SceneSnapshot last() {
        ended.getNow(false);
        return last;
    }

    @Override
    public void close() {
        running = false;
        ended.join();
        views.close();
        scenes.close();
    }
}
