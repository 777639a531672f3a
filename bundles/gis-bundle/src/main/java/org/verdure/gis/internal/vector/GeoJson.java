package org.verdure.gis.internal.vector;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.verdure.api.InvalidInputException;
import org.verdure.api.field.Georeference;
import org.verdure.gis.internal.InputFiles;
import org.verdure.gis.internal.crs.Crs;
import org.verdure.gis.internal.crs.Reprojection;

/**
 * Reads GeoJSON onto a terrain. Coordinates are in the file's legacy {@code crs} if it has one, and otherwise WGS 84,
 * unless they cannot be degrees: then they are the terrain's own.
 */
public final class GeoJson {
    private static final long MAX_BYTES = 1L << 30;

    private final Path file;
    private final Shapes shapes = new Shapes();
    private final PropertyTable properties = new PropertyTable();
    private final List<Feature> features = new ArrayList<>();
    private @Nullable Crs declared;

    private GeoJson(Path file) {
        this.file = file;
    }

    public static List<Feature> read(Path file, Georeference terrain) {
        return read(file, terrain, null);
    }

    /** {@code crs}, if given, replaces what the file says. */
    public static List<Feature> read(Path file, Georeference terrain, @Nullable Crs crs) {
        GeoJson reader = new GeoJson(file);
        try {
            JsonTree.read(
                    InputFiles.requireAtMost(MAX_BYTES, "a GeoJSON file", file), json -> reader.add(json, crs == null));
        } catch (IOException e) {
            throw InputFiles.unreadable(file, e);
        }
        Reprojection reprojection =
                Reprojection.onto(terrain, crs != null ? crs : reader.crsOn(terrain), file.toString());
        reader.features.replaceAll(feature -> new Feature(
                feature.number(), reader.shapes.carry(feature.geometry(), reprojection), feature.properties()));
        return Collections.unmodifiableList(reader.features);
    }

    private void add(Object json, boolean readCrs) {
        if (!(json instanceof Map<?, ?> object)
                || !(object.get("type") instanceof String type)
                || type.equals("Topology")) {
            throw new InvalidInputException(
                    file + " is JSON but not GeoJSON; export the layer as GeoJSON (ogr2ogr -f GeoJSON)");
        }
        if (readCrs && object.get("crs") != null) {
            declared = legacyCrs(object.get("crs"));
        }
        if (type.equals("FeatureCollection")) {
            if (!(object.get("features") instanceof List<?> members)) {
                throw new InvalidInputException(file + " has no list of 'features'; export the layer again");
            }
            members.forEach(member -> add(member, readCrs));
            return;
        }
        int number = features.size() + 1;
        try {
            Object geometry =
                    type.equals("Feature") || object.containsKey("geometry") ? object.get("geometry") : object;
            features.add(new Feature(number, shapes.build(geometry), properties.of(object.get("properties"))));
        } catch (InvalidInputException e) {
            throw new InvalidInputException(
                    file + ", feature " + number + ": " + e.getMessage() + "; repair or remove that feature", e);
        }
    }

    private Crs legacyCrs(Object member) {
        Object name = member;
        if (member instanceof Map<?, ?> crs && crs.get("properties") instanceof Map<?, ?> properties) {
            name = properties.get(properties.containsKey("name") ? "name" : "code");
        }
        try {
            return Crs.parse(String.valueOf(name));
        } catch (InvalidInputException e) {
            throw new InvalidInputException(file + ": " + e.getMessage(), e);
        }
    }

    private @Nullable Crs crsOn(Georeference terrain) {
        if (declared != null) {
            return declared;
        }
        Envelope all = new Envelope();
        features.forEach(feature -> all.expandToInclude(feature.geometry().getEnvelopeInternal()));
        if (!new Envelope(-360, 360, -90, 90).covers(all)) {
            return null;
        }
        // On a terrain with no CRS, small numbers are its metres, unless the whole layer would then be a speck.
        boolean speck = all.maxExtent() < 1 && (all.maxExtent() > 0 || Math.abs(all.getMinX() * 100 % 1) > 1e-6);
        return terrain.crs().isPresent() || speck ? Crs.wgs84() : null;
    }
}
