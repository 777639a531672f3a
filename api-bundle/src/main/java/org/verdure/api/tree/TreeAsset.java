package org.verdure.api.tree;

import java.util.List;

/**
 * A model with all that drawing a forest of it needs.
 *
 * @param barkClusters one for each of the model's detail levels
 * @param leafClusters one for each of the model's detail levels
 */
public record TreeAsset(TreeModel model, List<Clusters> barkClusters, List<Clusters> leafClusters, Impostor impostor) {
    public TreeAsset {
        barkClusters = List.copyOf(barkClusters);
        leafClusters = List.copyOf(leafClusters);
    }
}
