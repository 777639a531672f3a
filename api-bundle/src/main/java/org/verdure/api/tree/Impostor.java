package org.verdure.api.tree;

import org.joml.Vector3f;

/**
 * A far tree as orthographic pictures from a hemisphere of directions, in a grid of {@link #VIEWS} by {@link #VIEWS}.
 * A picture taken from direction d has right = normalize(Y × d) and up = d × right, its first row at the top, and
 * spans the bounding sphere, whose centre is on the model's Y axis.
 *
 * @param colour sRGB albedo, and in alpha the true share of each texel that is covered, at every mip
 * @param shape linear: the model-space normal's x and z in red and green and its y in blue, each from -1 to 1; the
 *     share of sky seen in alpha
 * @param depth linear: in red the distance towards the viewer from the centre, from -radius to radius; translucency in
 *     green
 */
public record Impostor(float centreHeightMetres, float radiusMetres, Texture colour, Texture shape, Texture depth) {
    public static final int VIEWS = 8;

    /** Fills {@code dest} with the unit direction from the tree to the viewer of one picture, in model space. */
    public static Vector3f viewDirection(int column, int row, Vector3f dest) {
        float u = 2f * column / (VIEWS - 1) - 1;
        float v = 2f * row / (VIEWS - 1) - 1;
        float x = (u + v) / 2;
        float z = (u - v) / 2;
        return dest.set(x, 1 - Math.abs(x) - Math.abs(z), z).normalize();
    }
}
