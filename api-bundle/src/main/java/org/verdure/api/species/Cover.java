package org.verdure.api.species;

/**
 * How a ground-cover plant looks.
 *
 * @param heightMetres of a typical blade
 */
public record Cover(double heightMetres) {
    public static final Cover DEFAULT = new Cover(0.5);
}
