package example;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import java.util.stream.IntStream;
import org.verdure.api.field.ScalarField;
import org.verdure.api.math.Region;

/** The game's own terrain. */
final class Ground {
    private static final int SIDE = 121;

    private Ground() {}

    static Geometry of(Region land, ScalarField heights, AssetManager assets) {
        float[] positions = new float[3 * SIDE * SIDE];
        for (int vertex = 0; vertex < SIDE * SIDE; vertex++) {
            double x = land.minX() + land.width() * (vertex % SIDE) / (SIDE - 1);
            double z = land.minZ() + land.depth() * (vertex / SIDE) / (SIDE - 1);
            positions[3 * vertex] = (float) x;
            positions[3 * vertex + 1] = (float) heights.at(x, z);
            positions[3 * vertex + 2] = (float) z;
        }
        int[] indices = IntStream.range(0, SIDE * (SIDE - 1))
                .filter(cell -> cell % SIDE < SIDE - 1)
                .flatMap(cell -> IntStream.of(cell, cell + SIDE, cell + 1, cell + 1, cell + SIDE, cell + SIDE + 1))
                .toArray();
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, positions);
        mesh.setBuffer(VertexBuffer.Type.Index, 3, indices);
        mesh.updateBound();
        Geometry ground = new Geometry("ground", mesh);
        ground.setMaterial(new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md"));
        ground.getMaterial().setColor("Color", new ColorRGBA(0.07f, 0.13f, 0.025f, 1));
        return ground;
    }
}
