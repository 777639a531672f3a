package org.verdure.render.internal;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.verdure.api.render.Camera;
import org.verdure.api.render.Daylight;
import org.verdure.api.render.FrameContents;
import org.verdure.api.render.FrameStats;
import org.verdure.api.render.GpuException;
import org.verdure.api.render.NativeWindow;
import org.verdure.api.render.Overlay;
import org.verdure.api.render.Picture;
import org.verdure.api.render.ViewSettings;
import org.verdure.api.render.WindowView;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.gpu.Device;
import org.verdure.render.internal.shader.Bindings;
import org.verdure.render.internal.shader.Diagnostic;
import org.verdure.render.internal.shader.Pipelines;

/**
 * The view that a host holds, which outlives any one device. A snapshot is plain data, so after a loss the last frame is
 * simply drawn again on the next device. It is synchronized because the renderer may close it from another thread.
 */
final class LastingView implements WindowView {
    private static final Logger LOG = LoggerFactory.getLogger(LastingView.class);

    /** All that is lost with a device. */
    private record Built(
            Device device, GpuView view, @Nullable Presenter presenter) {}

    private final Supplier<Pipelines> pipelines;
    private final @Nullable NativeWindow window;
    private final Consumer<LastingView> onClose;
    private ViewSettings settings;
    private Built built;
    private @Nullable Consumer<GpuView> lastFrame;
    private boolean timesPasses;
    private boolean closed;

    /** @param pipelines those of the present device */
    LastingView(
            Supplier<Pipelines> pipelines,
            ViewSettings settings,
            @Nullable NativeWindow window,
            Consumer<LastingView> onClose) {
        Diagnostic.named(settings.diagnostic());
        this.pipelines = pipelines;
        this.settings = settings;
        this.window = window;
        this.onClose = onClose;
        built = build(pipelines.get(), settings, window);
    }

    private static Built build(Pipelines pipelines, ViewSettings settings, @Nullable NativeWindow window) {
        Bindings bindings = new Bindings(pipelines);
        try {
            Presenter presenter = window == null ? null : new Presenter(bindings, pipelines.library(), window);
            return new Built(
                    pipelines.device(), new GpuView(bindings, settings, Tier.of(settings.quality())), presenter);
        } catch (RuntimeException e) {
            bindings.close();
            throw e;
        }
    }

    @Override
    public synchronized void draw(SceneSnapshot snapshot, Camera camera, Daylight daylight) {
        Consumer<GpuView> frame = view -> view.draw(snapshot, camera, daylight);
        lastFrame = null;
        surviving(now -> {
            if (window != null) {
                now.device().finish();
            }
            now.view().timePasses(timesPasses);
            frame.accept(now.view());
            return true;
        });
        lastFrame = frame;
    }

    @Override
    public synchronized Picture still(SceneSnapshot snapshot, Camera camera, Daylight daylight) {
        lastFrame = null;
        Picture picture = surviving(now -> now.view().still(snapshot, camera, daylight));
        lastFrame = view -> view.still(snapshot, camera, daylight);
        return picture;
    }

    @Override
    public synchronized Picture read() {
        return surviving(now -> now.view().read());
    }

    @Override
    public synchronized FrameContents readContents() {
        return surviving(now -> now.view().readContents());
    }

    @Override
    public synchronized FrameStats stats() {
        return surviving(now -> now.view().stats());
    }

    @Override
    public synchronized void timePasses(boolean eachPass) {
        timesPasses = eachPass;
    }

    @Override
    public synchronized void change(ViewSettings changed) {
        Diagnostic.named(changed.diagnostic());
        lastFrame = null;
        surviving(now -> {
            now.view().change(changed);
            return true;
        });
        settings = changed;
    }

    @Override
    public synchronized boolean present(int width, int height, Overlay overlay) {
        return surviving(now -> {
            Presenter presenter = now.presenter();
            if (presenter == null) {
                throw new IllegalStateException("the view has no window");
            }
            return presenter.present(settings, width, height, overlay);
        });
    }

    /** Does some work, and once more on a new device if this one turns out to be lost. */
    private <T> T surviving(Function<Built, T> work) {
        if (closed) {
            throw new IllegalStateException("the view is closed");
        }
        if (!built.device().isLost()) {
            try {
                return work.apply(built);
            } catch (GpuException e) {
                if (!built.device().isLost()) {
                    throw e;
                }
            }
        }
        LOG.warn("The GPU device was lost; drawing on a new one");
        built.view().close();
        built = build(pipelines.get(), settings, window);
        if (lastFrame != null) {
            lastFrame.accept(built.view());
        }
        return work.apply(built);
    }

    @Override
    public synchronized void close() {
        closed = true;
        lastFrame = null;
        built.view().close();
        onClose.accept(this);
    }
}
