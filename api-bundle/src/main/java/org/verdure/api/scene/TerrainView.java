package org.verdure.api.scene;

import java.util.List;
import java.util.OptionalDouble;
import org.verdure.api.math.Region;

/**
 * The ground around the focus, as nested windows. It stays the same object while unchanged.
 *
 * @param levels finest first, each with cells twice the size of the one before and all centred on one point. Levels
 *     too fine to matter from the focus's height are left out, and the last holds the whole extent. At most {@link
 *     #MAX_LEVELS}
 */
public record TerrainView(Region extent, OptionalDouble seaLevel, List<TerrainLevel> levels) {
    public static final int MAX_LEVELS = 14;

    /** No ground at all. */
    public static final TerrainView NONE = new TerrainView(new Region(0, 0, 0, 0), OptionalDouble.empty(), List.of());

    public TerrainView {
        levels = List.copyOf(levels);
    }
}
