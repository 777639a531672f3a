package org.verdure.api.field;

import java.nio.file.Path;
import java.util.List;
import org.joml.Vector2d;
import org.osgi.annotation.versioning.ProviderType;

/** Reads a line that was drawn in a GIS onto a terrain. Thread-safe. */
@ProviderType
public interface LineReader {
    /**
     * World x and z of two or more points, in the order drawn. A polygon gives its outline.
     *
     * @param feature the line's {@code name} property, or its number in the file from 1; empty if there is only one
     * @throws org.verdure.api.InvalidInputException if the file is damaged, or does not hold just one such line
     */
    List<Vector2d> read(Path file, String feature, Georeference terrain);
}
