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
    public ViewSettings {
        Require.within("width", width, 16, 4096);
        Require.within("height", height, 16, 4096);
    }
}
