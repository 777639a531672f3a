package org.verdure.api.field;

/** The categories of {@link Channel#BIOME}. */
public enum Biome {
    WATER,
    BEACH,
    ROCK,
    MEADOW,
    FOREST,
    RIVERBANK,
    ALPINE,
    FARMLAND,
    BUILT
}
