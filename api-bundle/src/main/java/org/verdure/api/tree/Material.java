package org.verdure.api.tree;

import org.verdure.api.species.Colour;

/**
 * How bark or foliage looks. Models that look the same share one instance.
 *
 * @param colour sRGB albedo, and coverage in alpha
 * @param surface linear: tangent-space normal along u and v in red and green (0.5 is flat), roughness in blue and
 *     translucency in alpha
 * @param alphaTested whether texels with coverage under a half are holes; the mipmaps keep that coverage
 * @param lowTint multiplies the albedo where a vertex's tone is 0
 * @param highTint multiplies it where the tone is 1
 */
public record Material(Texture colour, Texture surface, boolean alphaTested, Colour lowTint, Colour highTint) {
    /** A material that tone leaves as it is. */
    public Material(Texture colour, Texture surface, boolean alphaTested) {
        this(colour, surface, alphaTested, Colour.WHITE, Colour.WHITE);
    }

    /** The factor on linear albedo for a tone from 0 to 1. It is white at a half. */
    public Colour tint(double tone) {
        return Colour.WHITE.mix(tone < 0.5 ? lowTint : highTint, Math.abs(2 * tone - 1));
    }
}
