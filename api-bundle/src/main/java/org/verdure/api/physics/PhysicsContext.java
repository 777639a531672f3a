package org.verdure.api.physics;

/**
 * The frame and clock that a record's numbers are in. A scene rejects records in any but {@link #WORLD}.
 *
 * @param ticksPerSecond the rate of the clock whose ticks the record counts
 */
public record PhysicsContext(String frame, int ticksPerSecond) {
    /** Metres, X east, Y up and Z south. Positions are doubles, so the origin never moves. */
    public static final PhysicsContext WORLD = new PhysicsContext("world", PhysicsInstant.TICKS_PER_SECOND);
}
