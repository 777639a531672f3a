package org.verdure.api.tree;

/**
 * How bark or foliage looks. Models that look the same share one instance.
 *
 * @param colour sRGB albedo, and coverage in alpha
 * @param surface linear: tangent-space normal along u and v in red and green (0.5 is flat), roughness in blue and
 *     translucency in alpha
 * @param alphaTested whether texels with coverage under a half are holes; the mipmaps keep that coverage
 */
public record Material(Texture colour, Texture surface, boolean alphaTested) {}
