package org.verdure.api.tree;

import org.verdure.api.math.Bounds;

/**
 * One level of detail. Either mesh may be empty.
 *
 * @param errorMetres measured: 95% of the full tree's surface, by area, lies within this distance of the level's, and 95% of the level's within it of the full tree's. It may be drawn where that is at most a pixel
 */
public record TreeDetail(float errorMetres, PlantMesh bark, PlantMesh leaves) {
    /** A box around both meshes and the root, at rest. */
    public Bounds bounds() {
        return bark.bounds().union(leaves.bounds());
    }
}
