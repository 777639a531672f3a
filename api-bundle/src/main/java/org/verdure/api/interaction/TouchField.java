package org.verdure.api.interaction;

import org.joml.Vector3d;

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

    /**
     * A bilinear sample, which is zero outside the square.
     *
     * @return {@code dest}, with the push in x and z (-1 to 1) and the flatness in y (0 to 1)
     */
    public Vector3d at(double x, double z, Vector3d dest) {
        double u = (x - originX) / cellMetres;
        double v = (z - originZ) / cellMetres;
        dest.zero();
        if (u >= 0 && v >= 0 && u < SIZE - 1 && v < SIZE - 1) {
            int column = (int) u;
            int row = (int) v;
            for (int corner = 0; corner < 4; corner++) {
                int i = column + corner % 2;
                int j = row + corner / 2;
                int texel = texels[j * SIZE + i];
                double weight = (1 - Math.abs(u - i)) * (1 - Math.abs(v - j)) / 127;
                dest.add((byte) texel * weight, (byte) (texel >> 16) * weight, (byte) (texel >> 8) * weight);
            }
        }
        return dest;
    }
}
