package org.verdure.tree.internal.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.verdure.tree.internal.growth.Leaf;

/** Replaces each small group of neighbouring leaves with the one at its middle, which takes on the group's area. */
final class LeafMerger {
    private LeafMerger() {}

    static List<LitLeaf> merge(List<LitLeaf> leaves, int count) {
        if (count >= leaves.size()) {
            return leaves;
        }
        float[] centres = new float[3 * leaves.size()];
        for (int index = 0; index < leaves.size(); index++) {
            Vector3d centre = leaves.get(index).leaf().centre();
            centres[3 * index] = (float) centre.x;
            centres[3 * index + 1] = (float) centre.y;
            centres[3 * index + 2] = (float) centre.z;
        }
        int[] weights = new int[leaves.size()];
        Arrays.fill(weights, 1);
        List<LitLeaf> merged = new ArrayList<>(count);
        new KdSplit(centres, weights)
                .split(0, leaves.size(), count, (order, from, to) -> merged.add(merge(leaves, order, from, to)));
        return merged;
    }

    private static LitLeaf merge(List<LitLeaf> leaves, int[] order, int from, int to) {
        LitLeaf chosen = leaves.get(order[from]);
        if (to - from == 1) {
            return chosen;
        }
        Vector3d middle = new Vector3d();
        double area = 0;
        double tone = 0;
        double sky = 0;
        double seen = 0;
        for (int at = from; at < to; at++) {
            LitLeaf lit = leaves.get(order[at]);
            middle.add(lit.leaf().centre());
            area += lit.standsFor() * lit.leaf().length() * lit.leaf().length();
            tone += lit.leaf().tone();
            // The leaves that see the most sky are also those that are seen.
            seen += lit.sky() + 1e-3;
            sky += lit.sky() * (lit.sky() + 1e-3);
        }
        middle.div(to - from);
        for (int at = from + 1; at < to; at++) {
            LitLeaf lit = leaves.get(order[at]);
            if (lit.leaf().centre().distanceSquared(middle)
                    < chosen.leaf().centre().distanceSquared(middle)) {
                chosen = lit;
            }
        }
        Leaf leaf = chosen.leaf();
        return new LitLeaf(
                leaf.with(leaf.length(), (float) (tone / (to - from))),
                sky / seen,
                chosen.open(),
                area / (leaf.length() * leaf.length()));
    }
}
