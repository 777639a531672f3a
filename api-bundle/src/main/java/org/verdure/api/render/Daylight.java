package org.verdure.api.render;

import org.verdure.api.Require;
import org.verdure.api.math.Curves;

/**
 * The sun and the air.
 *
 * @param sunFromDegrees the sun's compass bearing
 * @param sunElevationDegrees above the horizon; below it, twilight gives way to a full moon opposite the sun
 * @param visibilityMetres the distance at which haze hides the land
 * @param cloudCover share of the sky, 0 to 1
 * @param exposureStops added to the exposure that suits the sun
 * @param woodlandStops added to that as crowns close over the camera; 0 keeps pictures comparable across a felling
 */
public record Daylight(
        double sunFromDegrees,
        double sunElevationDegrees,
        double visibilityMetres,
        double cloudCover,
        double exposureStops,
        double woodlandStops) {
    public static final double DEFAULT_WOODLAND_STOPS = 1.3;
    public static final Daylight DEFAULT = new Daylight(235, 34, 60_000, 0.35, 0);

    public Daylight {
        Require.within("sunFromDegrees", sunFromDegrees, 0, 360);
        Require.within("sunElevationDegrees", sunElevationDegrees, -90, 90);
        Require.within("visibilityMetres", visibilityMetres, 50, 1e7);
        Require.within("cloudCover", cloudCover, 0, 1);
        Require.within("exposureStops", exposureStops, -10, 10);
        Require.within("woodlandStops", woodlandStops, 0, 4);
    }

    public Daylight(
            double sunFromDegrees,
            double sunElevationDegrees,
            double visibilityMetres,
            double cloudCover,
            double exposureStops) {
        this(sunFromDegrees, sunElevationDegrees, visibilityMetres, cloudCover, exposureStops, DEFAULT_WOODLAND_STOPS);
    }

    public Daylight withSun(double fromDegrees, double elevationDegrees) {
        return new Daylight(fromDegrees, elevationDegrees, visibilityMetres, cloudCover, exposureStops, woodlandStops);
    }

    /**
     * This air, with the sun where it stands at a time of day.
     *
     * @param hour solar time: the sun is highest at 12
     * @param latitudeDegrees north is positive
     */
    public Daylight at(double hour, int dayOfYear, double latitudeDegrees) {
        double latitude = Math.toRadians(Require.within("latitudeDegrees", latitudeDegrees, -90, 90));
        double turn = Math.toRadians(15 * (Require.within("hour", hour, 0, 24) - 12));
        Require.within("dayOfYear", dayOfYear, 1, 366);
        // The sun is farthest south ten days before the year begins.
        double declination = Math.toRadians(-23.44 * Math.cos(2 * Math.PI * (dayOfYear + 10) / 365.25));
        double meridian = Math.cos(declination) * Math.cos(turn);
        double up = Math.sin(latitude) * Math.sin(declination) + Math.cos(latitude) * meridian;
        double south = Math.sin(latitude) * meridian - Math.cos(latitude) * Math.sin(declination);
        double elevation = Math.toDegrees(Math.asin(Curves.clamp(up, -1, 1)));
        double bearing = 180 + Math.toDegrees(Math.atan2(Math.cos(declination) * Math.sin(turn), south));
        return withSun(bearing, elevation);
    }
}
