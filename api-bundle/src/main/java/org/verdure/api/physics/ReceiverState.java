package org.verdure.api.physics;

import org.verdure.api.Require;
import org.verdure.api.math.Curves;

/**
 * The water and snow that plants and ground carry. Plants map it to weight, damping and looks, and never accumulate it.
 *
 * @param wetness from dry at 0 to soaked at 1
 * @param snow from none at 0 to a full load at 1
 * @param wetBelowMetres the elevation that waves have run up to, under which all is soaked
 */
public record ReceiverState(double wetness, double snow, double wetBelowMetres) {
    /** An elevation under all ground. */
    public static final double NO_RUN_UP = -20_000;

    public static final ReceiverState DRY = new ReceiverState(0, 0, NO_RUN_UP);

    public ReceiverState {
        Require.within("wetness", wetness, 0, 1);
        Require.within("snow", snow, 0, 1);
        Require.finite("wetBelowMetres", wetBelowMetres);
    }

    /** Wetness with the run-up, which dries over the half metre above its limit. */
    public double wetnessAt(double elevationMetres) {
        return Math.max(wetness, Curves.smoothstep(wetBelowMetres + 0.5, wetBelowMetres, elevationMetres));
    }
}
