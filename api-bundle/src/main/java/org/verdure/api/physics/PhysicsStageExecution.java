package org.verdure.api.physics;

/**
 * One attempted update.
 *
 * @param receipts how many contact records it finished applying
 */
public record PhysicsStageExecution(PhysicsTimeInterval interval, Status status, int receipts) {
    /** What became of the interval. */
    public enum Status {
        COMMITTED,
        /** Skipped to catch up with the host's clock: lost time. */
        DROPPED,
        /** A provider threw, so the state that it feeds was held. */
        FAILED
    }
}
