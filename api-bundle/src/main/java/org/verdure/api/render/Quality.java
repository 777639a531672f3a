package org.verdure.api.render;

/** Settings of the one rendering path, from the most exact to the cheapest. */
public enum Quality {
    /** Every plant at full detail: the yardstick for the others, and far too slow to play. */
    REFERENCE,
    FULL,
    BALANCED,
    BUDGETED,
    MINIMUM
}
