package org.verdure.species.internal;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.verdure.api.species.Image;
import org.yaml.snakeyaml.nodes.Node;

/** Loads the pictures that tables name. */
final class Images {
    private Images() {}

    static Image read(Table table, Node node, String path) {
        String file = table.text(node, path).replace('\\', '/');
        String subject = path + ": '" + file + "' ";
        try (InputStream in = table.folder().open(file);
                ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw table.fault(node, subject + "is not a picture that can be read: save it as PNG or JPEG");
            }
            ImageReader reader = readers.next();
            reader.setInput(stream);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if (Math.max(width, height) > Image.MAX_SIDE) {
                throw table.fault(node, subject + "is over " + Image.MAX_SIDE + " pixels along a side: shrink it");
            }
            BufferedImage picture = reader.read(0);
            reader.dispose();
            return new Image(width, height, picture.getRGB(0, 0, width, height, null, 0, width));
        } catch (NoSuchFileException | InvalidPathException e) {
            throw table.fault(node, subject + "does not exist; paths are relative to the table");
        } catch (IOException e) {
            throw table.fault(node, subject + "cannot be read: " + e.getMessage());
        }
    }
}
