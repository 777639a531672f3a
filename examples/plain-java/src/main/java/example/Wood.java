package example;

import org.joml.Vector3d;
import org.verdure.api.math.Region;
import org.verdure.api.placement.PlacementSettings;
import org.verdure.api.tree.TreeContent;
import org.verdure.api.tree.TreeDetail;
import org.verdure.api.tree.TreePage;
import org.verdure.embed.Vegetation;

/** A forest's meshes and instances, with no framework and no GPU. */
public final class Wood {
    public static void main(String[] arguments) {
        try (Vegetation vegetation = Vegetation.on(Region.around(0, 0, 200), (x, z) -> 100 + 8 * Math.sin(x / 60))
                .forest(PlacementSettings.builder().species("oak", "birch").count(500).build())
                .build()) {
            TreeContent trees = vegetation.treesAround(new Vector3d(0, 102, 0)).get(0);
            System.out.println(trees.pages().stream().mapToInt(TreePage::count).sum() + " trees");
            trees.assets().forEach(asset -> {
                TreeDetail full = asset.model().details().get(0);
                int triangles = full.bark().triangleCount() + full.leaves().triangleCount();
                System.out.println(asset.model().species() + ": " + triangles + " triangles");
            });
        }
    }
}
