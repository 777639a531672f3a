package org.verdure.api.render;

import org.osgi.annotation.versioning.ProviderType;

/** A view that is shown in a window. Each draw first waits for the frame before, so frames never queue up. */
@ProviderType
public interface WindowView extends RenderView {
    /**
     * Shows the last frame at the next refresh, stretched to the window, which need not be of the view's size.
     *
     * @param width of the window's framebuffer now, in pixels
     * @param height likewise
     * @return false if the window cannot take a frame now, as when it is minimised
     * @throws GpuException if the window is gone
     */
    boolean present(int width, int height, Overlay overlay);
}
