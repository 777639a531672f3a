package example;

import com.jme3.asset.AssetManager;
import com.jme3.input.InputManager;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.AnalogListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Sphere;
import java.util.ArrayList;
import java.util.List;

/** A figure that walks where the keys say. It knows nothing of plants. */
final class Player {
    private static final float METRES_PER_SECOND = 2.5f;

    final Node node = new Node("player");

    private final AssetManager assets;
    private final Hills hills;
    private final List<Node> limbs = new ArrayList<>();
    private final Vector3f keys = new Vector3f();
    private float walkedMetres;

    Player(AssetManager assets, InputManager input, Hills hills) {
        this.assets = assets;
        this.hills = hills;
        ColorRGBA coat = new ColorRGBA(0.7f, 0.12f, 0.03f, 1);
        hang(new Vector3f(0, 1.8f, 0), 0.12f, 0.28f, new ColorRGBA(0.6f, 0.35f, 0.22f, 1));
        hang(new Vector3f(0, 1.56f, 0), 0.2f, 0.76f, coat);
        for (int side = -1; side <= 1; side += 2) {
            limbs.add(hang(new Vector3f(0.09f * side, 1, 0), 0.09f, 1, new ColorRGBA(0.03f, 0.05f, 0.12f, 1)));
            limbs.add(hang(new Vector3f(0.21f * side, 1.46f, 0), 0.06f, 0.66f, coat));
        }
        node.setShadowMode(RenderQueue.ShadowMode.Cast);
        bind(input, KeyInput.KEY_W, Vector3f.UNIT_Z);
        bind(input, KeyInput.KEY_S, Vector3f.UNIT_Z.negate());
        bind(input, KeyInput.KEY_A, Vector3f.UNIT_X);
        bind(input, KeyInput.KEY_D, Vector3f.UNIT_X.negate());
        walk(Vector3f.ZERO, 0);
    }

    /** The level direction that this frame's keys ask for, or zero. */
    Vector3f wish(Camera camera) {
        Vector3f direction = camera.getRotation().mult(keys).setY(0).normalizeLocal();
        keys.zero();
        return direction;
    }

    /** Returns where its feet are now. */
    Vector3f walk(Vector3f direction, float seconds) {
        Vector3f feet = node.getLocalTranslation().add(direction.mult(METRES_PER_SECOND * seconds));
        node.setLocalTranslation(feet.setY((float) hills.heightAt(feet.x, feet.z)));
        if (direction.lengthSquared() > 0) {
            node.setLocalRotation(new Quaternion().lookAt(direction, Vector3f.UNIT_Y));
            walkedMetres += METRES_PER_SECOND * seconds;
        }
        for (int limb = 0; limb < limbs.size(); limb++) {
            float swing = (limb % 3 == 0 ? 0.5f : -0.5f) * FastMath.sin(3.5f * walkedMetres);
            limbs.get(limb).setLocalRotation(new Quaternion().fromAngles(swing, 0, 0));
        }
        return feet;
    }

    private void bind(InputManager input, int key, Vector3f direction) {
        input.addMapping("walk " + key, new KeyTrigger(key));
        input.addListener((AnalogListener) (name, held, seconds) -> keys.addLocal(direction), "walk " + key);
    }

    /** Hangs a rounded part from a joint, which it returns. */
    private Node hang(Vector3f place, float radius, float length, ColorRGBA colour) {
        Material material = new Material(assets, "Common/MatDefs/Light/Lighting.j3md");
        material.setBoolean("UseMaterialColors", true);
        material.setColor("Diffuse", colour);
        material.setColor("Ambient", colour);
        Geometry part = new Geometry("part", new Sphere(12, 12, 1), material);
        part.scale(radius, length / 2, radius).move(0, -length / 2, 0);
        Node joint = new Node("joint");
        joint.move(place);
        joint.attachChild(part);
        node.attachChild(joint);
        return joint;
    }
}
