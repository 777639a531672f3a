package org.verdure.api.render;

import org.osgi.annotation.versioning.ProviderType;
import org.verdure.api.scene.SceneSnapshot;

/** One target and its history. Use it from one thread at a time. It moves to a new device if its own is lost. */
@ProviderType
public interface RenderView extends AutoCloseable {
    /** Submits the next frame of a sequence, without waiting for the GPU. */
    void draw(SceneSnapshot snapshot, Camera camera, Daylight daylight);

    /** Drops the history and draws one instant until its anti-aliasing has converged. */
    Picture still(SceneSnapshot snapshot, Camera camera, Daylight daylight);

    /** Waits for the last frame and copies it. */
    Picture read();

    /** Waits for the last frame and gives the depth and the tree under each pixel. */
    FrameContents readContents();

    /** Waits for the last frame and gives its cost. */
    FrameStats stats();

    /** Whether {@link #draw} times each pass and not only the whole frame, which costs the CPU more. A still always does. */
    void timePasses(boolean eachPass);

    /** Takes another size, quality or diagnostic. The history and the last frame go; the world stays on the GPU. */
    void change(ViewSettings settings);

    /** Frees the view's GPU memory. Later calls do nothing. */
    @Override
    void close();
}
