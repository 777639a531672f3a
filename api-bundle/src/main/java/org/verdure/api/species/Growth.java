package org.verdure.api.species;

/**
 * How a woody plant grows.
 *
 * @param heightMetres of a typical mature plant
 * @param crownRadiusMetres at that height
 * @param trunkDiameterMetres at breast height, at that height
 */
public record Growth(double heightMetres, double crownRadiusMetres, double trunkDiameterMetres) {
    public static final Growth DEFAULT = new Growth(17, 5, 0.45);
}
