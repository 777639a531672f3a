package org.verdure.api.sway;

import java.util.List;
import org.verdure.api.tree.TreePage;

/** The trees whose modes are integrated: those near the focus and those that were struck. At most {@link #MAX_TREES}. */
public record SwayingTrees(List<Entry> trees) {
    public static final int MAX_TREES = 256;
    public static final SwayingTrees NONE = new SwayingTrees(List.of());

    public SwayingTrees {
        trees = List.copyOf(trees);
    }

    /**
     * One tree.
     *
     * @param page the very object that the same snapshot's layers hold
     * @param weight 1 where {@code bend} is drawn as it is, falling to 0 as the stateless bend takes over
     */
    public record Entry(TreePage page, int tree, Bend bend, double weight) {}

    /** The bend to draw for any tree, given its stateless one. */
    @SuppressWarnings("ReferenceEquality") // Pages are known by identity.
    public Bend blend(TreePage page, int tree, Bend stateless) {
        for (Entry entry : trees) {
            if (entry.page == page && entry.tree == tree) {
                return stateless.towards(entry.bend, entry.weight);
            }
        }
        return stateless;
    }
}
