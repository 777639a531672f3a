package org.verdure.api.species;

/** The foliage's year, from bud to bare. */
public enum Season {
    BUD,
    SPRING,
    SUMMER,
    AUTUMN,
    WINTER
}
