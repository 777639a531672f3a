package org.verdure.tree;

import java.util.List;

/**
 * What a {@link Tree} holds.
 *
 * @param discreteLeaves leaf forms or sprays at full detail, not the blades or needles that they picture
 * @param trianglesByLevel bark and leaves together, the full tree first
 */
public record TreeStats(
        String species, double heightMetres, double foliage, int discreteLeaves, List<Integer> trianglesByLevel) {
    public TreeStats {
        trianglesByLevel = List.copyOf(trianglesByLevel);
    }
}
