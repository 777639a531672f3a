package example;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Vector2f;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Quad;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.verdure.api.engine.Glsl;
import org.verdure.api.engine.PageDetail;
import org.verdure.api.tree.Impostor;
import org.verdure.api.tree.TreePage;

/** Draws far trees as a quad each. A page's batches are made again only when one of its trees changes level. */
final class Impostors {
    final Node node = new Node("impostors");

    private final AssetManager assets;
    private final Mesh quad = new Quad(1, 1);
    private final Map<Impostor, Material> materials = new IdentityHashMap<>();
    private Map<PageDetail, Node> pages = new IdentityHashMap<>();

    Impostors(AssetManager assets) {
        this.assets = assets;
    }

    void show(List<PageDetail> details) {
        Map<PageDetail, Node> shown = new IdentityHashMap<>();
        for (PageDetail detail : details) {
            shown.put(detail, pages.containsKey(detail) ? pages.remove(detail) : attach(detail));
        }
        pages.values().forEach(Node::removeFromParent);
        pages = shown;
    }

    private Node attach(PageDetail detail) {
        TreePage page = detail.page();
        Map<Impostor, Batch> batches = new IdentityHashMap<>();
        for (int tree = 0; tree < page.count(); tree++) {
            if (detail.levels()[tree] == PageDetail.IMPOSTOR) {
                Batch batch = batches.computeIfAbsent(
                        detail.asset(tree).impostor(),
                        impostor -> new Batch(quad, materials.computeIfAbsent(impostor, this::material), Glsl.FLOATS));
                Glsl.putTree(
                        page,
                        tree,
                        detail.asset(tree).model(),
                        Meadow.ORIGIN,
                        batch.add(page.x(tree), page.y(tree), page.z(tree), 1.2 * page.heightMetres(tree)));
            }
        }
        Node group = new Node("page");
        for (Batch batch : batches.values()) {
            batch.finish();
            group.attachChild(batch);
        }
        node.attachChild(group);
        return group;
    }

    private Material material(Impostor impostor) {
        Material material = new Material(assets, "Impostor.j3md");
        material.setTexture("Colour", Textures.srgb(impostor.colour()));
        material.setTexture("Shape", Textures.linear(impostor.shape()));
        material.setTexture("Depth", Textures.linear(impostor.depth()));
        material.setVector2("Sphere", new Vector2f(impostor.centreHeightMetres(), impostor.radiusMetres()));
        return material;
    }
}
