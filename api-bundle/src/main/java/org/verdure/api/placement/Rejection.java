package org.verdure.api.placement;

/** Why a candidate did not become a plant. */
public enum Rejection {
    /** Too near a stem that outranks it. */
    CLEARANCE,
    WATER,
    RUN_UP,
    SLOPE,
    CLIFF,
    BIOME,
    TREE_LINE,
    /** On a site, or on ground that the caller avoids. */
    EXCLUDED,
    /** In a clearing or felling, or removed by its ID. */
    CLEARED,
    /** Too near an authored or surveyed plant. */
    DISPLACED
}
