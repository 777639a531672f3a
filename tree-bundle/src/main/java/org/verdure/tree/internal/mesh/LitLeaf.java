package org.verdure.tree.internal.mesh;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.verdure.tree.internal.growth.Leaf;

/**
 * A leaf with its place in the crown's light.
 *
 * @param open towards open air, at most 1 long
 * @param standsFor how many leaves it replaces in a coarse level, by area
 */
record LitLeaf(Leaf leaf, double sky, Vector3dc open, double standsFor) {
    static LitLeaf of(Leaf leaf, SkyGrid grid) {
        Vector3d centre = leaf.centre();
        return new LitLeaf(leaf, grid.skyAt(centre), grid.openAt(centre), 1);
    }
}
