package org.verdure.api.tree;

import org.verdure.api.math.Bounds;

/**
 * Indexed triangles, anticlockwise from outside, in model metres with the root at the origin and Y up. The arrays are
 * shared: never write to them.
 *
 * @param positions x, y, z for each vertex
 * @param normals unit x, y, z; a leaf's is shaped by the crown, and serves both of its faces
 * @param uvs u, v, with v = 0 at a texture's first row; bark repeats past 1
 * @param sway four for each vertex. Limb weight: metres along the wood from the trunk, 0 on the trunk. Limb phase: 0
 *     to 1, shared by all that one limb carries. Twig weight: metres along the wood from the limb. Flutter: metres
 *     from a leaf's root, 0 on bark; a fidelity card counts as one long. Weights are continuous across joints, so that wind cannot part them
 * @param shade two for each vertex, 0 to 1: the share of the sky that it sees, and a tone about 0.5 for
 *     {@link Material#tint}
 * @param slots one for each vertex: where its branch, or its leaf, sits on the parent, as {@link Slots} reads it
 * @param indices three for each triangle
 */
public record PlantMesh(
        float[] positions, float[] normals, float[] uvs, float[] sway, float[] shade, short[] slots, int[] indices) {
    public int vertexCount() {
        return positions.length / 3;
    }

    /** A box around the vertices and the root. */
    public Bounds bounds() {
        float minX = 0;
        float minY = 0;
        float minZ = 0;
        float maxX = 0;
        float maxY = 0;
        float maxZ = 0;
        for (int at = 0; at < positions.length; at += 3) {
            minX = positions[at] < minX ? positions[at] : minX;
            maxX = positions[at] > maxX ? positions[at] : maxX;
            minY = positions[at + 1] < minY ? positions[at + 1] : minY;
            maxY = positions[at + 1] > maxY ? positions[at + 1] : maxY;
            minZ = positions[at + 2] < minZ ? positions[at + 2] : minZ;
            maxZ = positions[at + 2] > maxZ ? positions[at + 2] : maxZ;
        }
        return new Bounds(minX, minY, minZ, maxX, maxY, maxZ);
    }

    public int triangleCount() {
        return indices.length / 3;
    }
}
