package org.verdure.api.cover;

import org.verdure.api.species.Colour;

/**
 * A texture with which a host's own terrain material can stand in for blades. To follow the meadow's changing colour,
 * multiply it by a ground-colour map over {@code mean}.
 *
 * @param tile repeats without a seam; its region gives its scale
 * @param mean the tile's average albedo
 * @param blendStartMetres the distance from the camera at which blades begin to give way to it
 * @param blendEndMetres the distance from which it stands alone
 */
public record MeadowAlbedo(GroundImage tile, Colour mean, double blendStartMetres, double blendEndMetres) {}
