package org.verdure.api.physics;

/** A half-open span of time: it holds {@code start} but not {@code end}. */
public record PhysicsTimeInterval(PhysicsInstant start, PhysicsInstant end) {
    /** The step that begins at {@code tick}. */
    public static PhysicsTimeInterval ofTick(long tick) {
        return new PhysicsTimeInterval(PhysicsInstant.ofTick(tick), PhysicsInstant.ofTick(tick + 1));
    }

    public static PhysicsTimeInterval ofSeconds(double start, double end) {
        return new PhysicsTimeInterval(PhysicsInstant.ofSeconds(start), PhysicsInstant.ofSeconds(end));
    }

    public boolean isEmpty() {
        return end.compareTo(start) <= 0;
    }

    public double seconds() {
        return (end.subSteps() - start.subSteps()) / PhysicsInstant.SUB_STEPS_PER_SECOND;
    }
}
