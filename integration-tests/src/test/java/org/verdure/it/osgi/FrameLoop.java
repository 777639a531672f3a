package org.verdure.it.osgi;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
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

/** A host's frame loop on its own thread: it steps a scene, and draws it with whichever renderer there is. */
final class FrameLoop implements AutoCloseable {
    static final Camera CAMERA = new Camera(0, 112, 50, 0, -5, 60);

    private static final int PAUSE_MILLIS = 30;

    private final Object viewLock = new Object();
    private final AtomicLong frames = new AtomicLong();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final ServiceTracker<Renderer, RenderView> views;
    private volatile long bufferBytes;
    private volatile boolean running = true;
    private volatile SceneSnapshot last = SceneSnapshot.EMPTY;

    FrameLoop(BundleContext context, Scene scene) {
        views = new ServiceTracker<>(context, Renderer.class, null) {
            @Override
            public RenderView addingService(ServiceReference<Renderer> reference) {
                return context.getService(reference).open(new ViewSettings(48, 32, Quality.MINIMUM, ""));
            }

            @Override
            public void removedService(ServiceReference<Renderer> reference, RenderView view) {
                synchronized (viewLock) {
                    view.close();
                }
                context.ungetService(reference);
            }
        };
        views.open();
        Thread.ofPlatform().name("frame loop").start(() -> {
            try {
                while (running) {
                    frame(scene);
                    Thread.sleep(PAUSE_MILLIS);
                }
                ended.complete(true);
            } catch (Throwable failure) {
                ended.completeExceptionally(failure);
            }
        });
    }

    private void frame(Scene scene) {
        last = scene.advanceTo(frames.get() / 60.0, CAMERA.position());
        synchronized (viewLock) {
            RenderView view = views.getService();
            if (view != null) {
                view.draw(last, CAMERA, Daylight.DEFAULT);
                bufferBytes = view.stats().bufferBytes();
                frames.incrementAndGet();
            }
        }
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
    }
}
