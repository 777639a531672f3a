package org.verdure.api.render;

/**
 * An opaque sRGB image that the caller owns.
 *
 * @param argb row by row from the top, as {@code BufferedImage.TYPE_INT_ARGB} stores it
 */
public record Picture(int width, int height, int[] argb) {}
