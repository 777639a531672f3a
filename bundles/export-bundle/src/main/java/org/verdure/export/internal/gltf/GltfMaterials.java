package org.verdure.export.internal.gltf;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.verdure.api.species.Colour;
import org.verdure.api.tree.Material;
import org.verdure.api.tree.Texture;

/** Turns a plant's material into glTF's metallic-roughness model. */
final class GltfMaterials {
    private static final String TRANSMISSION = "KHR_materials_diffuse_transmission";
    /** The extension moves light from the front to the back, so a fully translucent leaf shares it evenly. */
    private static final double FULL_TRANSMISSION = 0.5;

    private GltfMaterials() {}

    /** {@code gain} multiplies the albedo. Foliage is two-sided and lets light through. */
    static int add(Glb glb, String name, Material material, Colour gain, boolean foliage) throws IOException {
        Map<String, Object> colour = glb.texture(name + "-colour", png(material.colour(), brightened(gain)));
        Map<String, Object> normal = glb.texture(name + "-normal", png(material.surface(), GltfMaterials::normal));
        Map<String, Object> surface = glb.texture(name + "-surface", png(material.surface(), GltfMaterials::roughness));
        Map<String, Object> entry = new HashMap<>(Map.of(
                "name", name,
                "pbrMetallicRoughness",
                        Map.of("baseColorTexture", colour, "metallicFactor", 0, "metallicRoughnessTexture", surface),
                "normalTexture", normal,
                "alphaMode", material.alphaTested() ? "MASK" : "OPAQUE",
                "doubleSided", foliage));
        if (foliage) {
            glb.uses(TRANSMISSION);
            entry.put(
                    "extensions",
                    Map.of(
                            TRANSMISSION,
                            Map.of(
                                    "diffuseTransmissionFactor",
                                    FULL_TRANSMISSION,
                                    "diffuseTransmissionTexture",
                                    surface,
                                    "diffuseTransmissionColorTexture",
                                    colour)));
        }
        return glb.add("materials", entry);
    }

    private static IntUnaryOperator brightened(Colour gain) {
        int[] red = scaled(gain.red());
        int[] green = scaled(gain.green());
        int[] blue = scaled(gain.blue());
        return texel ->
                (texel & 0xff000000) | red[texel & 255] << 16 | green[texel >> 8 & 255] << 8 | blue[texel >> 16 & 255];
    }

    private static int[] scaled(double gain) {
        int[] table = new int[256];
        Arrays.setAll(table, value ->
                (int) Math.round(255 * Colour.encode(Math.min(1, gain * Colour.decode(value / 255.0)))));
        return table;
    }

    /** glTF's green points up the picture, against v. */
    private static int normal(int texel) {
        double u = (texel & 255) / 127.5 - 1;
        double v = (texel >> 8 & 255) / 127.5 - 1;
        int outward = (int) Math.round(127.5 * (1 + Math.sqrt(Math.max(0, 1 - u * u - v * v))));
        return 0xff000000 | (texel & 255) << 16 | (255 - (texel >> 8 & 255)) << 8 | outward;
    }

    /** Roughness moves to green, and translucency stays in alpha. */
    private static int roughness(int texel) {
        return (texel & 0xff000000) | (texel >> 16 & 255) << 8;
    }

    private static byte[] png(Texture texture, IntUnaryOperator toArgb) throws IOException {
        int size = texture.size();
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        image.getRaster()
                .setDataElements(
                        0,
                        0,
                        size,
                        size,
                        Arrays.stream(texture.mips().get(0)).map(toArgb).toArray());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", stream);
        }
        return bytes.toByteArray();
    }
}
