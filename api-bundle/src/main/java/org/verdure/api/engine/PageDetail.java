package org.verdure.api.engine;

import java.util.List;
import org.verdure.api.tree.TreeAsset;
import org.verdure.api.tree.TreePage;

/**
 * How to draw each tree of one page. It stays the same object until one of them changes.
 *
 * @param assets those of the page's forest
 * @param levels for each tree, an index into its model's details, or {@link #IMPOSTOR}. Shared, so never write to it
 */
public record PageDetail(List<TreeAsset> assets, TreePage page, byte[] levels) {
    /** Coarser than any mesh. */
    public static final byte IMPOSTOR = Byte.MAX_VALUE;

    public TreeAsset asset(int tree) {
        return assets.get(page.asset(tree));
    }
}
