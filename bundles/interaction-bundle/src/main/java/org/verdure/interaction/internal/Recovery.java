package org.verdure.interaction.internal;

import org.verdure.api.math.Curves;
import org.verdure.api.physics.PhysicsInstant;

/** How trodden plants stand up again: slowly at first, slowly at last, and fully in a finite time. */
final class Recovery {
    private final float[] remaining;

    Recovery(double seconds) {
        remaining = new float[(int) Math.ceil(seconds * PhysicsInstant.TICKS_PER_SECOND)];
        for (int age = 0; age < remaining.length; age++) {
            remaining[age] = (float) Curves.smoothstep(remaining.length, 0, age);
        }
    }

    float remainingAfter(int ticks) {
        return ticks >= 0 && ticks < remaining.length ? remaining[ticks] : 0;
    }

    boolean isCompleteAfter(long ticks) {
        return ticks >= remaining.length;
    }

    /** What is kept in a tick while something is touching, so that a light touch cannot hold flat plants down. */
    float leak() {
        return 1 - 2f / remaining.length;
    }
}
