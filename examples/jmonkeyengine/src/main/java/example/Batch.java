package example;

import com.jme3.bounding.BoundingBox;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.nio.FloatBuffer;

/** Many copies of a mesh in one draw call. The vertex shader reads each copy's floats as {@code inInstanceData}. */
final class Batch extends Geometry {
    private final VertexBuffer instances = new VertexBuffer(VertexBuffer.Type.InstanceData);
    private final Vector3f low = Vector3f.POSITIVE_INFINITY.clone();
    private final Vector3f high = Vector3f.NEGATIVE_INFINITY.clone();
    private final Vector3f corner = new Vector3f();
    private FloatBuffer data;

    /** Batches of one {@code shape} share its vertices. */
    Batch(Mesh shape, Material material, int floatsEach) {
        super(material.getMaterialDef().getName(), shape.clone(), material);
        data = BufferUtils.createFloatBuffer(16 * floatsEach);
        instances.setupData(VertexBuffer.Usage.Dynamic, floatsEach, VertexBuffer.Format.Float, data);
        instances.setInstanced(true);
        mesh.setBuffer(instances);
    }

    /** Makes room for a copy that stays within {@code reach} of a point, and returns where to write it. */
    FloatBuffer add(double x, double y, double z, double reach) {
        low.minLocal(corner.set((float) (x - reach), (float) (y - reach), (float) (z - reach)));
        high.maxLocal(corner.set((float) (x + reach), (float) (y + reach), (float) (z + reach)));
        if (!data.hasRemaining()) {
            data = BufferUtils.createFloatBuffer(2 * data.capacity()).put(data.flip());
        }
        return data;
    }

    /** Draws the copies that were added since the last call, and returns their number. */
    int finish() {
        int count = data.position() / instances.getNumComponents();
        setCullHint(count == 0 ? CullHint.Always : CullHint.Inherit);
        if (count > 0) {
            instances.updateData(data.slice(0, data.position()));
            mesh.updateCounts();
            setModelBound(new BoundingBox(low, high));
        }
        data.clear();
        low.set(Vector3f.POSITIVE_INFINITY);
        high.set(Vector3f.NEGATIVE_INFINITY);
        return count;
    }
}
