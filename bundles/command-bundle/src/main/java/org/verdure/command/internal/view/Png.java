package org.verdure.command.internal.view;

import java.awt.image.BufferedImage;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.verdure.api.render.Picture;
import org.verdure.command.internal.OutputFile;

/** Saves pictures. */
public final class Png {
    private Png() {}

    public static void write(Picture picture, OutputFile file) throws IOException {
        BufferedImage image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, picture.width(), picture.height(), picture.argb());
        file.write(stream -> {
            try (ImageOutputStream buffered = new MemoryCacheImageOutputStream(stream)) {
                ImageIO.write(image, "png", buffered);
            }
        });
    }
}
