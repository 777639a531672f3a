package example;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.nio.FloatBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.verdure.api.cover.Blade;
import org.verdure.api.cover.Blades;
import org.verdure.api.cover.CoverContent;
import org.verdure.api.cover.CoverPatch;
import org.verdure.api.math.Hash;
import org.verdure.api.scene.LayerContent;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.species.Cover;

/** Draws each nearby blade as one triangle, bent on the CPU by the snapshot's wind and touch grids. */
final class Grass {
    private static final int MAX_BLADES = 150_000;
    private static final double RADIUS_METRES = 14;

    private final FloatBuffer positions = BufferUtils.createFloatBuffer(9 * MAX_BLADES);
    private final FloatBuffer colours = BufferUtils.createFloatBuffer(12 * MAX_BLADES);
    private final Geometry node = new Geometry("grass", new Mesh());
    private final Vector2d wind = new Vector2d();
    private final Vector3d touch = new Vector3d();
    private final Vector3d tip = new Vector3d();
    private Map<CoverPatch, List<Blade>> patches = new IdentityHashMap<>();

    Grass(AssetManager assets) {
        node.setMaterial(new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md"));
        node.getMaterial().setBoolean("VertexColor", true);
        node.getMaterial().getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Off);
        node.setCullHint(Spatial.CullHint.Never);
    }

    Spatial node() {
        return node;
    }

    void show(SceneSnapshot frame, Vector3dc eye) {
        positions.clear();
        colours.clear();
        Map<CoverPatch, List<Blade>> resident = new IdentityHashMap<>();
        for (LayerContent layer : frame.layers()) {
            if (layer instanceof CoverContent cover) {
                for (CoverPatch patch : cover.patches()) {
                    Cover look = cover.kinds().get(patch.kind()).look();
                    resident.put(patch, patches.containsKey(patch) ? patches.get(patch) : blades(patch, look));
                    resident.get(patch).stream()
                            .filter(blade -> eye.distance(blade.x(), blade.y(), blade.z()) < RADIUS_METRES)
                            .takeWhile(blade -> positions.hasRemaining())
                            .forEach(blade -> add(blade, look, frame));
                }
            }
        }
        patches = resident;
        node.getMesh().setBuffer(VertexBuffer.Type.Position, 3, positions.flip());
        node.getMesh().setBuffer(VertexBuffer.Type.Color, 4, colours.flip());
    }

    private static List<Blade> blades(CoverPatch patch, Cover look) {
        return IntStream.range(0, Blades.count(patch, look))
                .mapToObj(index -> Blades.at(patch, look, index))
                .flatMap(blade -> blade.stream())
                .toList();
    }

    private void add(Blade blade, Cover look, SceneSnapshot frame) {
        frame.wind().velocityAt(blade.x(), blade.z(), wind).mul(0.04);
        frame.touch().at(blade.x(), blade.z(), touch);
        double length = blade.lengthMetres();
        blade.pointAt(1, tip).add(length * (wind.x + touch.x), 0, length * (wind.y + touch.z));
        tip.y -= 0.9 * touch.y * (tip.y - blade.y());
        double half = blade.widthMetres();
        vertex(blade.x() - half, blade.y(), blade.z(), look, 0.4);
        vertex(blade.x() + half, blade.y(), blade.z(), look, 0.4);
        vertex(tip.x, tip.y, tip.z, look, 1 + Hash.unit(blade.hash()) + 2 * touch.y);
    }

    private void vertex(double x, double y, double z, Cover look, double light) {
        positions.put((float) x).put((float) y).put((float) z);
        colours.put((float) (light * look.colour().red()))
                .put((float) (light * look.colour().green()))
                .put((float) (light * look.colour().blue()))
                .put(1);
    }
}
