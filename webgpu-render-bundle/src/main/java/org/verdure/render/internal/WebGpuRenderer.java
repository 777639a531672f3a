package org.verdure.render.internal;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.verdure.api.render.NativeWindow;
import org.verdure.api.render.RenderView;
import org.verdure.api.render.Renderer;
import org.verdure.api.render.ViewSettings;
import org.verdure.api.render.WindowView;
import org.verdure.gpu.Device;
import org.verdure.gpu.Gpu;
import org.verdure.render.internal.shader.Diagnostic;
import org.verdure.render.internal.shader.Pipelines;
import org.verdure.render.internal.shader.ShaderLibrary;

/** The GPU-driven renderer. It depends on no scene or provider, so none of them can restart it. */
@Component(service = Renderer.class, immediate = true)
public final class WebGpuRenderer implements Renderer, AutoCloseable {
    private final Gpu gpu;
    private final Set<LastingView> views = ConcurrentHashMap.newKeySet();
    private @Nullable Pipelines pipelines;
    private boolean closed;

    @Activate
    public WebGpuRenderer(@Reference Gpu gpu) {
        this.gpu = gpu;
    }

    /** Shaders compile in the background from here on, so open a view before building its world. */
    @Override
    public RenderView open(ViewSettings settings) {
        return openView(settings, null);
    }

    @Override
    public WindowView open(ViewSettings settings, NativeWindow window) {
        return openView(settings, window);
    }

    private synchronized LastingView openView(ViewSettings settings, @Nullable NativeWindow window) {
        LastingView view = new LastingView(this::pipelines, settings, window, views::remove);
        views.add(view);
        return view;
    }

    @Override
    public String adapter() {
        return gpu.device().name();
    }

    @Override
    public Map<String, String> diagnostics() {
        return Diagnostic.legends();
    }

    private synchronized Pipelines pipelines() {
        if (closed) {
            throw new IllegalStateException("the renderer is closed");
        }
        Device device = gpu.device();
        if (pipelines == null || !pipelines.device().equals(device)) {
            dropPipelines();
            pipelines = new Pipelines(device, new ShaderLibrary());
            pipelines.prepare(
                    Stream.concat(Shading.kernels(), Drawing.kernels()).toList());
        }
        return pipelines;
    }

    /** Closes the views that are still open, each once its present call has returned. */
    @Deactivate
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        // A view that is rebuilding holds its own lock and asks for this one.
        views.forEach(LastingView::close);
        dropPipelines();
    }

    private synchronized void dropPipelines() {
        if (pipelines != null) {
            pipelines.close();
            pipelines = null;
        }
    }
}
