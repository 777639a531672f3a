package org.verdure.api.species;

/** The stages of life that have a shape of their own. */
public enum Age {
    YOUNG,
    MATURE,
    OLD,
    DEAD
}
