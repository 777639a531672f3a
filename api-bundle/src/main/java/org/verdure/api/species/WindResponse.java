package org.verdure.api.species;

/**
 * How a species answers the wind.
 *
 * @param flexibility bend against that of a typical tree
 * @param flutter leaf movement against that of a typical tree
 * @param dampingRatio of the trunk's first mode
 */
public record WindResponse(double flexibility, double flutter, double dampingRatio) {
    public static final WindResponse DEFAULT = new WindResponse(1, 1, 0.08);
}
