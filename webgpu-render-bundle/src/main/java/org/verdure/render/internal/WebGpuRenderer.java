package org.verdure.render.internal;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.verdure.api.render.RenderView;
import org.verdure.api.render.Renderer;
import org.verdure.api.render.ViewSettings;
import org.verdure.gpu.Device;
import org.verdure.gpu.Gpu;
import org.verdure.render.internal.shader.Bindings;
import org.verdure.render.internal.shader.Diagnostic;
import org.verdure.render.internal.shader.Pipelines;
import org.verdure.render.internal.shader.ShaderLibrary;

/** The GPU-driven renderer. It depends on no scene or provider, so none of them can restart it. */
@Component(service = Renderer.class, immediate = true)
public final class WebGpuRenderer implements Renderer, AutoCloseable {
    private final Gpu gpu;
    private @Nullable Pipelines pipelines;

    @Activate
    public WebGpuRenderer(@Reference Gpu gpu) {
        this.gpu = gpu;
    }

    /** Shaders compile in the background from here on, so open a view before building its world. */
    @Override
    public RenderView open(ViewSettings settings) {
        Diagnostic.named(settings.diagnostic());
        Bindings bindings = new Bindings(pipelines());
        try {
            return new GpuView(bindings, settings, Tier.of(settings.quality()));
        } catch (RuntimeException e) {
            bindings.close();
            throw e;
        }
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
        Device device = gpu.device();
        if (pipelines == null || !pipelines.device().equals(device)) {
            close();
            pipelines = new Pipelines(device, new ShaderLibrary());
            pipelines.prepare(Passes.kernels());
        }
        return pipelines;
    }

    @Deactivate
    @Override
    public synchronized void close() {
        if (pipelines != null) {
            pipelines.close();
            pipelines = null;
        }
    }
}
