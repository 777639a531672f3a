package org.verdure.export.internal.gltf;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.IntUnaryOperator;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Encodes textures. */
final class Pngs {
    private Pngs() {}

    /** {@code texel} gives each in turn, row by row, with red in the lowest byte and alpha in the highest. */
    static byte[] encode(int width, int height, boolean hasAlpha, IntUnaryOperator texel) {
        BufferedImage image = new BufferedImage(
                width, height, hasAlpha ? BufferedImage.TYPE_4BYTE_ABGR : BufferedImage.TYPE_3BYTE_BGR);
        byte[] samples = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int index = 0, at = 0; at < samples.length; index++) {
            int value = texel.applyAsInt(index);
            for (int shift = hasAlpha ? 24 : 16; shift >= 0; shift -= 8) {
                samples[at++] = (byte) (value >> shift);
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", stream);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
