package org.verdure.api.render;

import org.verdure.api.Require;

/**
 * The sun and the air.
 *
 * @param sunFromDegrees the sun's compass bearing
 * @param sunElevationDegrees above the horizon
 * @param visibilityMetres the distance at which haze hides the land
 * @param cloudCover share of the sky, 0 to 1
 * @param exposureStops added to the exposure that suits the sun
 */
public record Daylight(
        double sunFromDegrees,
        double sunElevationDegrees,
        double visibilityMetres,
        double cloudCover,
        double exposureStops) {
    public static final Daylight DEFAULT = new Daylight(235, 34, 60_000, 0.35, 0);

    public Daylight {
        Require.within("sunFromDegrees", sunFromDegrees, 0, 360);
        Require.within("sunElevationDegrees", sunElevationDegrees, 1, 90);
        Require.within("visibilityMetres", visibilityMetres, 50, 1e7);
        Require.within("cloudCover", cloudCover, 0, 1);
        Require.within("exposureStops", exposureStops, -10, 10);
    }
}
