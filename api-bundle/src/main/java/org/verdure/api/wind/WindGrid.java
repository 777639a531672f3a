package org.verdure.api.wind;

/**
 * Horizontal air velocity at one instant, sampled on a square around the focus. Past its edge, the edge's value holds.
 *
 * @param originX world metres of the first sample
 * @param originZ world metres of the first sample
 * @param velocities x and z in metres per second, row by row from the north; shared, so never write to it
 */
public record WindGrid(double originX, double originZ, float cellMetres, float[] velocities) {
    /** Samples along a side. */
    public static final int SIZE = 64;

    /** The height above the ground at which every grid is sampled. */
    public static final float HEIGHT_METRES = 10;
}
