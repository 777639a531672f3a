package org.verdure.api.render;

import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/** Draws snapshots. Thread-safe. It starts its GPU on first use, and holds nothing of a scene but plain data. */
@ProviderType
public interface Renderer {
    /**
     * Opens a view, which the caller closes. It is closed with the renderer at the latest.
     *
     * @throws GpuException if there is no adapter, saying what to install
     */
    RenderView open(ViewSettings settings);

    /**
     * Opens a view in a host's window. Close it before the window.
     *
     * @throws GpuException if there is no adapter, or it cannot draw in that window
     */
    WindowView open(ViewSettings settings, NativeWindow window);

    /** The adapter's name and driver, starting it if need be. */
    String adapter();

    /** Each diagnostic view's name and legend. Needs no GPU. */
    Map<String, String> diagnostics();
}
