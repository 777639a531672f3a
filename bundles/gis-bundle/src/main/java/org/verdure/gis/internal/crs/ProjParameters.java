package org.verdure.gis.internal.crs;

import static java.util.Map.entry;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Translates well-known text that names no EPSG code, as ESRI's never does, into PROJ parameters. */
final class ProjParameters {
    private static final Map<String, String> PROJECTIONS = Map.ofEntries(
            entry("transversemercator", "tmerc"),
            entry("gausskruger", "tmerc"),
            entry("lambertconformalconic", "lcc"),
            entry("lambertconformalconic1sp", "lcc"),
            entry("lambertconformalconic2sp", "lcc"),
            entry("albers", "aea"),
            entry("albersconicequalarea", "aea"),
            entry("lambertazimuthalequalarea", "laea"),
            entry("mercator1sp", "merc"),
            entry("doublestereographic", "sterea"),
            entry("obliquestereographic", "sterea"),
            entry("cassini", "cass"),
            entry("cassinisoldner", "cass"),
            entry("sinusoidal", "sinu"));

    private static final Map<String, String> PARAMETERS = Map.ofEntries(
            entry("falseeasting", "x_0"),
            entry("falsenorthing", "y_0"),
            entry("centralmeridian", "lon_0"),
            entry("longitudeofcenter", "lon_0"),
            entry("longitudeoforigin", "lon_0"),
            entry("latitudeoforigin", "lat_0"),
            entry("latitudeofcenter", "lat_0"),
            entry("standardparallel1", "lat_1"),
            entry("standardparallel2", "lat_2"),
            entry("scalefactor", "k_0"));

    /** Datums that lie far from WGS 84, by the EPSG code of their geographic system. ESRI's text gives no shift. */
    private static final Map<String, Integer> SHIFTED_DATUMS = Map.of(
            "osgb1936", 4277,
            "european1950", 4230,
            "deutscheshauptdreiecksnetz", 4314,
            "amersfoort", 4289,
            "tokyo", 4301,
            "northamerican1927", 4267,
            "belge1972", 4313,
            "mgi", 4312,
            "pulkovo1942", 4284,
            "ch1903", 4150);

    private ProjParameters() {}

    static String of(Wkt crs) {
        Optional<Wkt> extension =
                crs.find("EXTENSION").filter(node -> node.text(0).equals("PROJ4"));
        if (extension.isPresent()) {
            return extension.get().text(1);
        }
        if (crs.keyword().equals("GEOGCS")) {
            return "+proj=longlat" + datum(crs);
        }
        if (!crs.keyword().equals("PROJCS")) {
            throw Wkt.unusable("it is a " + crs.keyword() + " with no EPSG code");
        }
        Wkt projection = crs.child("PROJECTION");
        if (projection.plainName().equals("mercatorauxiliarysphere")) {
            return Crs.parse("EPSG:3857").system().getParameterString().strip();
        }
        boolean swiss = projection.plainName().equals("hotineobliquemercatorazimuthcenter")
                && crs.children().stream()
                        .anyMatch(node -> node.keyword().equals("PARAMETER")
                                && node.plainName().equals("azimuth")
                                && node.number(1) == 90);
        String method = swiss ? "somerc" : PROJECTIONS.get(projection.plainName());
        if (method == null) {
            throw Wkt.unusable("it has no EPSG code, and its projection, " + projection.text(0) + ", is not supported");
        }
        double metresPerUnit = crs.child("UNIT").number(1);
        return "+proj=" + method + parameters(crs, method, metresPerUnit) + datum(crs.child("GEOGCS")) + " +to_meter="
                + plain(metresPerUnit);
    }

    /** Text that GDAL and QGIS read, for a system that is known only by its parameters. */
    static String wrapped(String parameters, boolean geographic) {
        String base = "GEOGCS[\"unknown\",DATUM[\"unknown\",SPHEROID[\"WGS 84\",6378137,298.257223563]],"
                + "PRIMEM[\"Greenwich\",0],UNIT[\"degree\",0.0174532925199433]";
        String extension = "EXTENSION[\"PROJ4\",\"" + parameters + "\"]]";
        return geographic
                ? base + "," + extension
                : "PROJCS[\"unknown\"," + base + "],PROJECTION[\"custom_proj4\"],UNIT[\"metre\",1]," + extension;
    }

    private static String parameters(Wkt crs, String method, double metresPerUnit) {
        Map<String, Double> values = new LinkedHashMap<>();
        for (Wkt node : crs.children()) {
            String key = node.keyword().equals("PARAMETER") ? PARAMETERS.get(node.plainName()) : null;
            if (key != null) {
                values.put(key, node.number(1) * (key.equals("x_0") || key.equals("y_0") ? metresPerUnit : 1));
            }
        }
        if (method.equals("lcc")) {
            values.putIfAbsent("lat_1", values.getOrDefault("lat_0", 0.0));
        }
        return values.entrySet().stream()
                .map(value -> " +" + value.getKey() + "=" + plain(value.getValue()))
                .collect(Collectors.joining());
    }

    private static String datum(Wkt geographic) {
        if (geographic
                .find("PRIMEM")
                .filter(meridian -> meridian.number(1) != 0)
                .isPresent()) {
            throw Wkt.unusable("it has no EPSG code, and its prime meridian is not Greenwich");
        }
        Wkt datum = geographic.child("DATUM");
        Wkt spheroid = datum.child("SPHEROID");
        double radius = spheroid.number(1);
        // Proj4J takes +rf for the flattening itself, so the polar radius is given instead.
        double polarRadius = spheroid.number(2) == 0 ? radius : radius * (1 - 1 / spheroid.number(2));
        Optional<Wkt> shift = datum.find("TOWGS84")
                .or(() -> SHIFTED_DATUMS.entrySet().stream()
                        .filter(known -> datum.plainName().endsWith(known.getKey()))
                        .findFirst()
                        .flatMap(known -> Crs.registeredText(known.getValue()))
                        .flatMap(text -> Wkt.parse(text).child("DATUM").find("TOWGS84")));
        return " +a=" + plain(radius) + " +b=" + plain(polarRadius)
                + shift.map(node -> " +towgs84=" + String.join(",", node.values()))
                        .orElse("");
    }

    /** Proj4J reads the E of an exponent as east. */
    private static String plain(double value) {
        return BigDecimal.valueOf(value).toPlainString();
    }
}
