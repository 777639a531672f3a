package org.verdure.api.render;

import org.verdure.api.Require;

/**
 * What a view draws, and how large.
 *
 * @param width pixels
 * @param height pixels
 * @param diagnostic a key of {@link Renderer#diagnostics}, or empty for the finished picture
 */
public record ViewSettings(int width, int height, Quality quality, String diagnostic) {
    public static final int MIN_PIXELS = 16;
    public static final int MAX_PIXELS = 4096;

    public ViewSettings {
        Require.within("width", width, MIN_PIXELS, MAX_PIXELS);
        Require.within("height", height, MIN_PIXELS, MAX_PIXELS);
    }
}
