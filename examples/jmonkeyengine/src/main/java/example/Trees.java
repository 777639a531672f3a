package example;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.verdure.api.scene.LayerContent;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.sway.Bend;
import org.verdure.api.sway.TreePose;
import org.verdure.api.tree.PlantMesh;
import org.verdure.api.tree.Texture;
import org.verdure.api.tree.TreeContent;
import org.verdure.api.tree.TreeDetail;
import org.verdure.api.tree.TreeModel;
import org.verdure.api.tree.TreePage;

/** Draws a snapshot's trees. Verdure's objects stay the same while unchanged, so identity says what to upload. */
final class Trees {
    private static final float TOLERATED_PIXELS = 1.5f;

    private final AssetManager assets;
    private final Node node = new Node("trees");
    private final Map<PlantMesh, Mesh> meshes = new IdentityHashMap<>();
    private final Map<Texture, Texture2D> textures = new IdentityHashMap<>();
    private Map<TreePage, List<Node>> pages = new IdentityHashMap<>();

    Trees(AssetManager assets) {
        this.assets = assets;
    }

    Node node() {
        return node;
    }

    void show(SceneSnapshot frame, Camera camera) {
        Map<TreePage, List<Node>> resident = new IdentityHashMap<>();
        for (LayerContent layer : frame.layers()) {
            if (layer instanceof TreeContent forest) {
                for (TreePage page : forest.pages()) {
                    List<Node> trees = pages.containsKey(page) ? pages.remove(page) : plant(forest, page);
                    resident.put(page, trees);
                    for (int tree = 0; tree < page.count(); tree++) {
                        TreeModel model = forest.assets().get(page.asset(tree)).model();
                        pose(trees.get(tree), model, TreePose.of(frame, page, tree, model.wind()), camera);
                    }
                }
            }
        }
        pages.values().forEach(departed -> departed.forEach(Node::removeFromParent));
        pages = resident;
    }

    private List<Node> plant(TreeContent forest, TreePage page) {
        List<Node> trees = new ArrayList<>();
        for (int index = 0; index < page.count(); index++) {
            TreeModel model = forest.assets().get(page.asset(index)).model();
            float scale = page.heightMetres(index) / model.heightMetres();
            Node tree = new Node(model.species());
            tree.attachChild(part(model.bark().colour()));
            tree.attachChild(part(model.leaves().colour()));
            tree.setLocalTranslation((float) page.x(index), page.y(index), (float) page.z(index));
            tree.rotate(0, (float) page.headingRadians(index), 0);
            tree.setLocalScale(scale * page.widthFactor(index), scale, scale * page.widthFactor(index));
            node.attachChild(tree);
            trees.add(tree);
        }
        return trees;
    }

    private Geometry part(Texture colour) {
        Geometry part = new Geometry("part");
        part.setMaterial(new Material(assets, "Tree.j3md"));
        part.getMaterial().setTexture("Colour", textures.computeIfAbsent(colour, Trees::upload));
        return part;
    }

    /** Picks the coarsest level whose error is too small to see, and hands the pose to the vertex shader. */
    private void pose(Node tree, TreeModel model, TreePose near, Camera camera) {
        float metres = camera.getLocation().distance(tree.getLocalTranslation());
        float pixelsPerMetre = camera.getHeight() * camera.getFrustumNear() / (2 * camera.getFrustumTop() * metres);
        TreeDetail chosen = model.details().get(0);
        for (TreeDetail detail : model.details()) {
            if (detail.errorMetres() * tree.getLocalScale().y * pixelsPerMetre <= TOLERATED_PIXELS) {
                chosen = detail;
            }
        }
        TreePose pose = near.seenFrom(metres);
        Bend bend = pose.bend();
        List<PlantMesh> parts = List.of(chosen.bark(), chosen.leaves());
        for (int index = 0; index < parts.size(); index++) {
            Geometry part = (Geometry) tree.getChild(index);
            part.setMesh(meshes.computeIfAbsent(parts.get(index), Trees::upload));
            Material material = part.getMaterial();
            material.setVector4("Bend", vector(bend.trunkX(), bend.trunkZ(), bend.limbX(), bend.limbZ()));
            material.setVector4("Motion", vector(pose.droop(), pose.twig(), pose.flutter(), pose.squash()));
            material.setVector3(
                    "Tree",
                    new Vector3f((float) pose.heightMetres(), (float) pose.beat().turns(), tree.getLocalScale().y));
        }
    }

    private static Vector4f vector(double x, double y, double z, double w) {
        return new Vector4f((float) x, (float) y, (float) z, (float) w);
    }

    private static Mesh upload(PlantMesh plant) {
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, plant.positions());
        mesh.setBuffer(VertexBuffer.Type.Normal, 3, plant.normals());
        mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, plant.uvs());
        mesh.setBuffer(VertexBuffer.Type.TexCoord2, 4, plant.sway());
        mesh.setBuffer(VertexBuffer.Type.TexCoord3, 2, plant.shade());
        mesh.setBuffer(VertexBuffer.Type.Index, 3, plant.indices());
        mesh.updateBound();
        return mesh;
    }

    /** With Verdure's own mipmaps, which keep a crown's coverage as it recedes. */
    private static Texture2D upload(Texture texture) {
        int[] sizes = texture.mips().stream().mapToInt(mip -> 4 * mip.length).toArray();
        ByteBuffer bytes = BufferUtils.createByteBuffer(2 * sizes[0]).order(ByteOrder.LITTLE_ENDIAN);
        texture.mips().forEach(bytes.asIntBuffer()::put);
        Texture2D uploaded = new Texture2D(
                new Image(Image.Format.RGBA8, texture.size(), texture.size(), bytes, sizes, ColorSpace.sRGB));
        uploaded.setWrap(Texture2D.WrapMode.Repeat);
        uploaded.setMinFilter(Texture2D.MinFilter.Trilinear);
        return uploaded;
    }
}
