package org.verdure.api.render;

import org.verdure.api.Require;

/**
 * An image that is laid over the top left corner of a window. Its array must not change.
 *
 * @param argb sRGB with straight alpha, row by row from the top
 * @param scale how many of the window's pixels each of its own is wide
 */
public record Overlay(int width, int height, int[] argb, int scale) {
    public static final Overlay NONE = new Overlay(1, 1, new int[1], 1);

    public Overlay {
        Require.within("overlay width", width, 1, 4096);
        Require.within("overlay height", height, 1, 4096);
        Require.within("overlay pixels", argb.length, width * height, width * height);
        Require.within("overlay scale", scale, 1, 64);
    }
}
