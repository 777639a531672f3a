package org.verdure.interaction.internal;

/**
 * One contact's load around a segment from the origin: even within the footprint, and fading over the skirt outside it.
 * Its weight presses plants down in the middle and spreads them outwards at the rim.
 *
 * @param reach metres from the segment to the skirt's outer edge
 */
record Stamp(float spanX, float spanZ, float reach, float skirt, float alongX, float down, float alongZ) {
    /**
     * Adds to the texels of one tile, between bounds that are all included.
     *
     * @param cornerX metres from the segment's start to the tile's first texel
     * @param cornerZ metres from the segment's start to the tile's first texel
     */
    void addTo(int[] loads, float cornerX, float cornerZ, float cellMetres, int west, int east, int north, int south) {
        float lengthSquared = spanX * spanX + spanZ * spanZ;
        float perLength = lengthSquared > 1e-12f ? 1 / lengthSquared : 0;
        float perSkirt = 1 / skirt;
        float outwards = down / reach;
        for (int row = north; row <= south; row++) {
            float z = cornerZ + row * cellMetres;
            for (int column = west; column <= east; column++) {
                float x = cornerX + column * cellMetres;
                float share = saturate((x * spanX + z * spanZ) * perLength);
                float awayX = x - share * spanX;
                float awayZ = z - share * spanZ;
                float inside = saturate((reach - (float) Math.sqrt(awayX * awayX + awayZ * awayZ)) * perSkirt);
                float weight = inside * inside;
                int at = 3 * (row * TouchTile.SIDE + column);
                loads[at] += (int) (weight * (alongX + outwards * awayX));
                loads[at + 1] += (int) (weight * (alongZ + outwards * awayZ));
                loads[at + 2] += (int) (weight * weight * down);
            }
        }
    }

    /** Without a branch, which would be mispredicted at every rim. */
    private static float saturate(float value) {
        float positive = 0.5f * (value + Math.abs(value));
        return 0.5f * (positive + 1 - Math.abs(positive - 1));
    }
}
