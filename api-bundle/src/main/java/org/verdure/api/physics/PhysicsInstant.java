package org.verdure.api.physics;

import org.verdure.api.Require;

/**
 * An exact time on a scene's clock.
 *
 * @param subStep in {@link #SUB_STEPS}ths of a tick
 */
public record PhysicsInstant(long tick, int subStep) implements Comparable<PhysicsInstant> {
    public static final int TICKS_PER_SECOND = 60;

    /** Chosen so that frames at 24, 30, 50, 90, 120, 144, 240 and 1,000 Hz all fall on sub-steps. */
    public static final int SUB_STEPS = 12_000;

    public static final double SUB_STEPS_PER_SECOND = (double) TICKS_PER_SECOND * SUB_STEPS;
    public static final PhysicsInstant ZERO = ofTick(0);

    private static final double MAX_SECONDS = 1e10;

    public PhysicsInstant {
        Require.within("tick", (double) tick, 0, MAX_SECONDS * TICKS_PER_SECOND);
        Require.within("subStep", subStep, 0, SUB_STEPS - 1);
    }

    public static PhysicsInstant ofTick(long tick) {
        return new PhysicsInstant(tick, 0);
    }

    public static PhysicsInstant ofSubSteps(long subSteps) {
        return new PhysicsInstant(subSteps / SUB_STEPS, (int) (subSteps % SUB_STEPS));
    }

    /** The nearest instant. */
    public static PhysicsInstant ofSeconds(double seconds) {
        return ofSubSteps(Math.round(Require.within("seconds", seconds, 0, MAX_SECONDS) * SUB_STEPS_PER_SECOND));
    }

    /** Counted from zero. */
    public long subSteps() {
        return tick * SUB_STEPS + subStep;
    }

    public double seconds() {
        return subSteps() / SUB_STEPS_PER_SECOND;
    }

    @Override
    public int compareTo(PhysicsInstant other) {
        return Long.compare(subSteps(), other.subSteps());
    }
}
