package org.verdure.api.field;

/** The fields that ecology and drawing read. */
public enum Channel {
    /** Ground elevation in metres. */
    HEIGHT,
    /** Steepness in degrees from level. */
    SLOPE,
    /** Metres to the sea's shore, positive on land. Absent where there is no sea. */
    COAST_DISTANCE,
    /** Metres of sea, lake or river above the ground. It passes smoothly through zero at a shore, negative on land. */
    WATER_DEPTH,
    /** Bare or unstable rock, 0 to 1. */
    CLIFF,
    /** Sand or shingle, 0 to 1. */
    BEACH,
    /** The ordinal of a {@link Biome}. Never interpolated. */
    BIOME,
    /** The topographic wetness index: the log of upslope area per metre of contour over the slope's tangent. */
    DRAINAGE,
    /** Ridge at -1 to hollow at 1. */
    CAVITY,
    /** Soil moisture, from parched at 0 through ordinary ground near 0.45 to waterlogged at 1. */
    MOISTURE,
    /** Sunlight that the terrain lets through, 0 to 1, with open level ground near 0.8. */
    LIGHT,
    /** The share of the prevailing wind that is blocked: 0 exposed, 1 sheltered. */
    SHELTER,
    /** Salt spray, 0 to 1. */
    SALT,
    /** How often waves cover the ground, 0 to 1. */
    RUN_UP,
    /** The shared patch field, 0 to 1: woods where it is high and open ground where it is low. */
    COMMUNITY,
    /** Recent disturbance, 0 to 1. */
    DISTURBANCE,
    /** Maturity of the community, from pioneer at 0 to old growth at 1. */
    SUCCESSION
}
