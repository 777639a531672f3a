package org.verdure.api.field;

import java.util.List;
import org.verdure.api.math.Region;

/**
 * A part of a site that stands up, such as a building: an outline raised to a flat roof. The arrays are shared: never
 * write to them.
 *
 * @param rings the outline, anticlockwise from above, then any courtyards, clockwise. Each is world x and z in turn,
 *     and does not repeat its first corner
 * @param roof three corners to a triangle, anticlockwise from above, counted on through the rings
 * @param heightMetres above the ground that it stands on
 */
public record Block(List<double[]> rings, int[] roof, double heightMetres) {
    public Block {
        rings = List.copyOf(rings);
    }

    public static Block box(Region ground, double heightMetres) {
        double[] ring = {
            ground.minX(),
            ground.minZ(),
            ground.minX(),
            ground.maxZ(),
            ground.maxX(),
            ground.maxZ(),
            ground.maxX(),
            ground.minZ()
        };
        return new Block(List.of(ring), new int[] {0, 1, 2, 0, 2, 3}, heightMetres);
    }

    public int corners() {
        return rings.stream().mapToInt(ring -> ring.length / 2).sum();
    }
}
