package org.verdure.api.tree;

import org.verdure.api.math.Bounds;

/**
 * One level of detail. Either mesh may be empty.
 *
 * @param errorMetres how far its look departs from the full tree: it may be drawn where that is about a pixel
 */
public record TreeDetail(float errorMetres, PlantMesh bark, PlantMesh leaves) {
    /** A box around both meshes and the root, at rest. */
    public Bounds bounds() {
        return bark.bounds().union(leaves.bounds());
    }
}
