package org.verdure.api.species;

/**
 * Where a species grows.
 *
 * @param abundance its weight against others that suit the same ground
 */
public record Ecology(double abundance) {
    public static final Ecology DEFAULT = new Ecology(1);
}
