package example;

import com.jme3.asset.AssetManager;
import com.jme3.bounding.BoundingSphere;
import com.jme3.material.Material;
import com.jme3.material.RenderState.FaceCullMode;
import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.RenderQueue.ShadowMode;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer.Type;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.verdure.api.engine.Glsl;
import org.verdure.api.engine.PageDetail;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.sway.TreePose;
import org.verdure.api.tree.PlantMesh;
import org.verdure.api.tree.TreeDetail;
import org.verdure.api.tree.TreeModel;
import org.verdure.api.tree.TreePage;

/** Draws the trees that are near enough to be meshes, in one batch for each mesh. The vertex shader sways them. */
final class Trees {
    final Node node = new Node("trees");

    private final AssetManager assets;
    private final BoundingSphere sphere = new BoundingSphere();
    // Verdure's objects stay the same while they are unchanged, so identity says what has been uploaded.
    private final Map<org.verdure.api.tree.Material, Material> materials = new IdentityHashMap<>();
    private final Map<PlantMesh, Mesh> meshes = new IdentityHashMap<>();
    private final Map<TreeDetail, List<Batch>> casting = new IdentityHashMap<>();
    private final Map<TreeDetail, List<Batch>> distant = new IdentityHashMap<>();

    Trees(AssetManager assets) {
        this.assets = assets;
    }

    void show(SceneSnapshot frame, List<PageDetail> details, Camera camera) {
        for (PageDetail detail : details) {
            for (int tree = 0; tree < detail.levels().length; tree++) {
                if (detail.levels()[tree] != PageDetail.IMPOSTOR) {
                    add(frame, detail.page(), tree, detail.asset(tree).model(), detail.levels()[tree], camera);
                }
            }
        }
        node.getChildren().forEach(batch -> ((Batch) batch).finish());
    }

    private void add(SceneSnapshot frame, TreePage page, int tree, TreeModel model, int level, Camera camera) {
        float height = page.heightMetres(tree);
        sphere.setRadius(height);
        sphere.getCenter().set((float) page.x(tree), page.y(tree) + height / 2, (float) page.z(tree));
        float metres = camera.getLocation().distance(sphere.getCenter());
        boolean casts = metres < Daylight.SHADOW_METRES + height;
        camera.setPlaneState(0);
        if (!casts && camera.contains(sphere) == Camera.FrustumIntersect.Outside) {
            return;
        }
        TreePose pose = TreePose.of(frame, page, tree, model.wind()).seenFrom(metres);
        for (Batch batch : (casts ? casting : distant)
                .computeIfAbsent(model.details().get(level), detail -> batches(model, detail, casts))) {
            FloatBuffer instance = batch.add(page.x(tree), sphere.getCenter().y, page.z(tree), height);
            Glsl.putTree(page, tree, model, Meadow.ORIGIN, instance);
            Glsl.putPose(pose, instance);
        }
    }

    private List<Batch> batches(TreeModel model, TreeDetail detail, boolean casts) {
        List<Batch> parts = new ArrayList<>();
        for (PlantMesh mesh : List.of(detail.bark(), detail.leaves())) {
            if (mesh.triangleCount() > 0) {
                boolean foliage = mesh == detail.leaves();
                Material material = materials.computeIfAbsent(
                        foliage ? model.leaves() : model.bark(), look -> material(look, foliage));
                Batch batch = new Batch(meshes.computeIfAbsent(mesh, Trees::upload), material, 2 * Glsl.FLOATS);
                batch.setShadowMode(casts ? ShadowMode.CastAndReceive : ShadowMode.Receive);
                node.attachChild(batch);
                parts.add(batch);
            }
        }
        return parts;
    }

    private Material material(org.verdure.api.tree.Material look, boolean foliage) {
        Material material = new Material(assets, "Tree.j3md");
        material.setTexture("Colour", Textures.srgb(look.colour()));
        material.setTexture("Surface", Textures.linear(look.surface()));
        material.setColor("LowTint", Textures.of(look.lowTint()));
        material.setColor("HighTint", Textures.of(look.highTint()));
        material.setBoolean("CutOut", look.alphaTested());
        material.getAdditionalRenderState().setFaceCullMode(foliage ? FaceCullMode.Off : FaceCullMode.Back);
        return material;
    }

    private static Mesh upload(PlantMesh plant) {
        Mesh mesh = new Mesh();
        mesh.setBuffer(Type.Position, 3, plant.positions());
        mesh.setBuffer(Type.Normal, 3, plant.normals());
        mesh.setBuffer(Type.TexCoord, 2, plant.uvs());
        mesh.setBuffer(Type.TexCoord2, 4, plant.sway());
        mesh.setBuffer(Type.TexCoord3, 2, plant.shade());
        mesh.setBuffer(Type.Index, 3, plant.indices());
        return mesh;
    }
}
