package org.verdure.api.cover;

import org.verdure.api.math.Region;

/**
 * A square picture of ground from straight above, unlit. The caller owns it.
 *
 * @param region the ground that it spans, edge to edge
 * @param texels row by row from the north: sRGB albedo from the lowest byte, and in the highest the share of the ground
 *     that plants hide
 */
public record GroundImage(Region region, int size, int[] texels) {}
