package org.verdure.api.interaction;

/**
 * How contacts have pushed low plants aside, on a square around the focus. It stays the same object while unchanged.
 *
 * @param originX world metres of the first texel's centre
 * @param originZ world metres of the first texel's centre
 * @param texels row by row from the north: the push along x in the lowest byte and along z in the next, both signed,
 *     then how flat plants are pressed; all in 127ths. Shared, so never write to it
 */
public record TouchField(double originX, double originZ, float cellMetres, int[] texels) {
    /** Texels along a side. */
    public static final int SIZE = 256;

    public static final TouchField UNTOUCHED = new TouchField(0, 0, 1, new int[SIZE * SIZE]);
}
