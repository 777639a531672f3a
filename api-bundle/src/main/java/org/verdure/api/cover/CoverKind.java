package org.verdure.api.cover;

import org.verdure.api.species.Cover;

/**
 * A ground-cover species as one layer grows it in one season.
 *
 * @param flowering whether blades carry their heads
 * @param rangeMetres the distance by which its blades have given way to the ground's colour
 * @param flexibility bend in wind against that of meadow grass
 */
public record CoverKind(String species, Cover look, boolean flowering, float rangeMetres, float flexibility) {
    /** The share of its range at which a kind begins to give way. */
    public static final double FADE_START = 0.55;

    /** How far any part of a plant can be from its root, in any wind. */
    public double reachMetres() {
        return look.maxHeightMetres()
                + look.maxWidthMetres()
                + look.head().radiusMetres()
                + Math.abs(look.head().lengthMetres());
    }
}
