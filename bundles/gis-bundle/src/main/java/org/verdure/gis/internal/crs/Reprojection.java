package org.verdure.gis.internal.crs;

import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;
import org.verdure.api.InvalidInputException;
import org.verdure.api.field.Georeference;

/** Carries a file's coordinates onto a terrain and back. Thread-safe. A point that cannot be carried becomes NaN. */
public final class Reprojection {
    private final Georeference terrain;
    private final @Nullable Transform toTerrain;
    private final @Nullable Transform toFile;

    private Reprojection(Georeference terrain, @Nullable Transform toTerrain, @Nullable Transform toFile) {
        this.terrain = terrain;
        this.toTerrain = toTerrain;
        this.toFile = toFile;
    }

    /**
     * A file in a projected CRS is taken to share it with a terrain that names none.
     *
     * @param from the file's CRS, or null if it uses the terrain's coordinates
     * @throws InvalidInputException if the file is in degrees and the terrain has no place on Earth
     */
    public static Reprojection onto(Georeference terrain, @Nullable Crs from, String fileName) {
        String target = terrain.crs().orElse(null);
        if (from != null && target == null && from.isGeographic()) {
            throw new InvalidInputException(fileName + " is in longitude and latitude, but the terrain has no CRS; name"
                    + " that of a terrain file with --crs EPSG:N, or give coordinates in the terrain's own metres");
        }
        if (from == null || target == null || target.equals(from.name())) {
            return new Reprojection(terrain, null, null);
        }
        Crs to = Crs.parse(target);
        return new Reprojection(terrain, new Transform(from, to), new Transform(to, from));
    }

    /** Fills {@code dest} with world x and z. */
    public Vector2d world(double easting, double northing, Vector2d dest) {
        dest.set(easting, northing);
        if (toTerrain != null) {
            toTerrain.apply(dest);
        }
        return terrain.worldFromMap(dest.x, dest.y, dest);
    }

    /** Fills {@code dest} with the file's easting and northing. */
    public Vector2d map(double x, double z, Vector2d dest) {
        terrain.mapFromWorld(x, z, dest);
        return toFile == null ? dest : toFile.apply(dest);
    }

    /** Whether straight lines stay straight. */
    public boolean isLinear() {
        return toTerrain == null;
    }
}
