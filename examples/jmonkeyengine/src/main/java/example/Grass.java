package example;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer.Type;
import java.util.IdentityHashMap;
import java.util.Map;
import org.joml.Vector3dc;
import org.verdure.api.cover.Blades;
import org.verdure.api.cover.CoverContent;
import org.verdure.api.cover.CoverKind;
import org.verdure.api.cover.CoverPatch;
import org.verdure.api.engine.Glsl;
import org.verdure.api.scene.LayerContent;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.species.Cover;

/**
 * Draws each patch of grass as one batch, which the vertex shader bends in the wind and under foot. Any first part of a
 * patch's blades is spread evenly, so a far patch holds just that, and the shader widens them to make up for the rest.
 */
final class Grass {
    static final float RANGE_METRES = 48;
    /** Every blade is drawn out to here, half of them twice as far, and so on. */
    private static final float FULL_METRES = 5;

    /** The side and the share of the length for each vertex of a blade, then the corners of a flower, marked by z. */
    private static final float[] VERTICES = {
        -1, 0, 0, 1, 0, 0, -1, 0.4f, 0, 1, 0.4f, 0, -1, 0.75f, 0, 1, 0.75f, 0, 0, 1, 0,
        -1, -1, 1, 1, -1, 1, -1, 1, 1, 1, 1, 1
    };

    final Node node = new Node("grass");

    private final AssetManager assets;
    private final Forces forces = new Forces(node);
    private final Mesh blade = mesh(0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5, 4, 5, 6);
    private final Mesh flower = mesh(0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5, 4, 5, 6, 7, 8, 9, 9, 8, 10);
    private Map<CoverPatch, Sown> patches = new IdentityHashMap<>();

    private record Sown(Batch batch, double share) {}

    Grass(AssetManager assets) {
        this.assets = assets;
    }

    void show(SceneSnapshot frame, Vector3dc eye) {
        forces.update(frame);
        Map<CoverPatch, Sown> shown = new IdentityHashMap<>();
        for (LayerContent layer : frame.layers()) {
            if (layer instanceof CoverContent cover) {
                for (CoverPatch patch : cover.patches()) {
                    double half = CoverPatch.SIZE_METRES / 2.0;
                    double metres = eye.distance(patch.originX() + half, patch.baseHeight(), patch.originZ() + half)
                            - 1.5 * half
                            - patch.reliefMetres();
                    if (metres < RANGE_METRES) {
                        // Rounded up to a power of two, so that a patch is seldom sown again.
                        double share = 1.0 / Integer.highestOneBit((int) Math.max(1, metres / FULL_METRES));
                        boolean kept = patches.containsKey(patch) && patches.get(patch).share() == share;
                        CoverKind kind = cover.kinds().get(patch.kind());
                        shown.put(patch, kept ? patches.remove(patch) : sow(patch, kind, share));
                    }
                }
            }
        }
        patches.values().forEach(sown -> sown.batch().removeFromParent());
        patches = shown;
    }

    private Sown sow(CoverPatch patch, CoverKind kind, double share) {
        Cover look = kind.look();
        Material material = new Material(assets, "Grass.j3md");
        material.setColor("Colour", Textures.of(look.colour()));
        material.setColor("DryColour", Textures.of(look.dryColour()));
        material.setColor("PetalColour", Textures.of(look.head().colour()));
        material.setColor("HeartColour", Textures.of(look.head().centreColour()));
        material.setFloat("HeadRadius", (float) look.head().radiusMetres());

        Batch batch = new Batch(kind.flowering() && look.head().petals() > 0 ? flower : blade, material, Glsl.FLOATS);
        for (int index = 0; index < share * Blades.count(patch, look); index++) {
            Blades.at(patch, look, index)
                    .ifPresent(one -> Glsl.putBlade(
                            one, kind, Meadow.ORIGIN, batch.add(one.x(), one.y(), one.z(), kind.reachMetres())));
        }
        material.setVector3("Thinning", new Vector3f((float) share / batch.finish(), FULL_METRES, RANGE_METRES));
        node.attachChild(batch);
        return new Sown(batch, share);
    }

    private static Mesh mesh(int... indices) {
        Mesh mesh = new Mesh();
        mesh.setBuffer(Type.Position, 3, VERTICES);
        mesh.setBuffer(Type.Index, 3, indices);
        return mesh;
    }
}
