package org.verdure.gis.internal.crs;

import org.joml.Vector2d;
import org.locationtech.proj4j.BasicCoordinateTransform;
import org.locationtech.proj4j.CoordinateTransform;
import org.locationtech.proj4j.Proj4jException;
import org.locationtech.proj4j.ProjCoordinate;

/** Carries points from one CRS to another. Thread-safe. */
final class Transform {
    private final CoordinateTransform transform;
    private final boolean fromDegrees;

    Transform(Crs from, Crs to) {
        fromDegrees = from.isGeographic();
        transform = new BasicCoordinateTransform(from.system(), to.system());
    }

    /** In place. A point outside either system's domain becomes NaN. */
    synchronized Vector2d apply(Vector2d point) {
        // The library would clamp a longitude past 180.
        double x = fromDegrees ? Math.IEEEremainder(point.x, 360) : point.x;
        try {
            ProjCoordinate result = transform.transform(new ProjCoordinate(x, point.y), new ProjCoordinate());
            return point.set(result.x, result.y);
        } catch (Proj4jException | IllegalStateException outsideTheDomain) {
            return point.set(Double.NaN);
        }
    }
}
