package example;

import com.jme3.math.ColorRGBA;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.verdure.api.cover.GroundImage;
import org.verdure.api.field.ScalarField;
import org.verdure.api.math.Region;
import org.verdure.api.species.Colour;
import org.verdure.api.tree.Texture;

/** Verdure's pictures and colours as the engine's. Trees bring mipmaps that keep a crown's coverage as it recedes. */
final class Textures {
    private Textures() {}

    static Texture2D srgb(Texture texture) {
        return upload(texture.size(), texture.mips(), ColorSpace.sRGB);
    }

    static Texture2D linear(Texture texture) {
        return upload(texture.size(), texture.mips(), ColorSpace.Linear);
    }

    static Texture2D of(GroundImage ground) {
        return upload(ground.size(), List.of(ground.texels()), ColorSpace.sRGB);
    }

    /** A field from 0 to 1, in red. */
    static Texture2D of(ScalarField field, Region region, int size) {
        int[] texels = new int[size * size];
        Arrays.setAll(texels, at -> (int) (255
                * field.at(
                        region.minX() + region.width() * (at % size + 0.5) / size,
                        region.minZ() + region.depth() * (at / size + 0.5) / size)));
        return upload(size, List.of(texels), ColorSpace.Linear);
    }

    static ColorRGBA of(Colour colour) {
        return new ColorRGBA((float) colour.red(), (float) colour.green(), (float) colour.blue(), 1);
    }

    private static Texture2D upload(int size, List<int[]> mips, ColorSpace space) {
        int[] sizes = mips.stream().mapToInt(mip -> Integer.BYTES * mip.length).toArray();
        ByteBuffer bytes = BufferUtils.createByteBuffer(Arrays.stream(sizes).sum()).order(ByteOrder.LITTLE_ENDIAN);
        mips.forEach(bytes.asIntBuffer()::put);
        Texture2D texture = new Texture2D(new Image(Image.Format.RGBA8, size, size, bytes, sizes, space));
        texture.setWrap(Texture2D.WrapMode.Repeat);
        texture.setMinFilter(Texture2D.MinFilter.Trilinear);
        return texture;
    }
}
