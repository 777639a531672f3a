package example;

import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.shader.VarType;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import org.joml.Vector2d;
import org.verdure.api.interaction.TouchField;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.wind.WindGrid;

/** Hands a snapshot's wind, touch and time to every material under a node. */
final class Forces {
    private final Grid wind;
    private final Grid touch;
    private final MatParamOverride seconds = new MatParamOverride(VarType.Float, "Seconds", 0f);
    private final Vector2d air = new Vector2d();
    private TouchField uploaded;

    /** A texture of floats, and where it lies: the first texel's x and z, and the metres between texels. */
    private record Grid(Image image, Vector3f place) {
        static Grid under(Node node, String name, int size) {
            ByteBuffer texels = BufferUtils.createByteBuffer(3 * Float.BYTES * size * size);
            Grid grid = new Grid(new Image(Image.Format.RGB32F, size, size, texels, ColorSpace.Linear), new Vector3f());
            node.addMatParamOverride(new MatParamOverride(VarType.Texture2D, name, new Texture2D(grid.image())));
            node.addMatParamOverride(new MatParamOverride(VarType.Vector3, name + "Place", grid.place()));
            return grid;
        }

        ByteBuffer rewrite(double originX, double originZ, float cellMetres) {
            place.set((float) (originX - Meadow.ORIGIN.x()), (float) (originZ - Meadow.ORIGIN.z()), cellMetres);
            image.setUpdateNeeded();
            return image.getData(0).clear();
        }
    }

    Forces(Node node) {
        wind = Grid.under(node, "Wind", WindGrid.SIZE);
        touch = Grid.under(node, "Touch", TouchField.SIZE);
        node.addMatParamOverride(seconds);
    }

    void update(SceneSnapshot frame) {
        seconds.setValue((float) (frame.seconds() % 256));

        WindGrid near = frame.wind().after().near();
        ByteBuffer velocities = wind.rewrite(near.originX(), near.originZ(), near.cellMetres());
        for (int row = 0; row < WindGrid.SIZE; row++) {
            for (int column = 0; column < WindGrid.SIZE; column++) {
                double x = near.originX() + column * near.cellMetres();
                frame.wind().velocityAt(x, near.originZ() + row * near.cellMetres(), air);
                velocities.putFloat((float) air.x).putFloat((float) air.y).putFloat(0);
            }
        }

        if (frame.touch() != uploaded) {
            uploaded = frame.touch();
            ByteBuffer pushes = touch.rewrite(uploaded.originX(), uploaded.originZ(), uploaded.cellMetres());
            for (int texel : uploaded.texels()) {
                pushes.putFloat((byte) texel / 127f)
                        .putFloat((byte) (texel >> 8) / 127f)
                        .putFloat((byte) (texel >> 16) / 127f);
            }
        }
    }
}
