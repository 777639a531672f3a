package org.verdure.gis.internal.raster;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.verdure.api.InvalidInputException;
import org.verdure.gis.internal.InputFiles;
import org.verdure.gis.internal.crs.Registry;

/** The place, CRS and units that a GeoTIFF's tags and keys describe. */
final class GeoKeys {
    static final double FOOT_METRES = 0.3048;
    static final double US_FOOT_METRES = 1200.0 / 3937;

    private static final int PIXEL_SCALE_TAG = 33550;
    private static final int TIE_POINT_TAG = 33922;
    private static final int TRANSFORMATION_TAG = 34264;
    private static final int DIRECTORY_TAG = 34735;
    private static final int DOUBLES_TAG = 34736;
    private static final int TEXT_TAG = 34737;

    private static final int MODEL = 1024;
    private static final int RASTER_TYPE = 1025;
    private static final int GEOGRAPHIC_CRS = 2048;
    private static final int DATUM = 2050;
    private static final int ANGULAR_UNIT = 2054;
    private static final int SEMI_MAJOR_AXIS = 2057;
    private static final int SEMI_MINOR_AXIS = 2058;
    private static final int INVERSE_FLATTENING = 2059;
    private static final int PRIME_MERIDIAN_DEGREES = 2061;
    private static final int TO_WGS84 = 2062;
    private static final int PROJECTED_CRS = 3072;
    private static final int PROJECTION = 3074;
    private static final int METHOD = 3075;
    private static final int LINEAR_UNIT = 3076;
    private static final int LINEAR_UNIT_SIZE = 3077;
    private static final int VERTICAL_CRS = 4096;
    private static final int VERTICAL_UNIT = 4099;

    private static final int GEOGRAPHIC_MODEL = 2;
    private static final int PIXEL_IS_POINT = 2;
    private static final int GRAD = 9105;
    private static final int USER_DEFINED = 32767;
    private static final String ESRI_TEXT = "ESRI PE String = ";

    private static final Map<Integer, Double> UNITS = Map.of(9001, 1.0, 9002, FOOT_METRES, 9003, US_FOOT_METRES);

    private static final Map<Integer, String> UNIT_NAMES = Map.of(9001, "m", 9002, "ft", 9003, "us-ft");

    private static final Map<Integer, String> METHODS = Map.of(
            1, "Transverse_Mercator",
            7, "Mercator",
            15, "Polar_Stereographic",
            8, "Lambert_Conformal_Conic_2SP",
            9, "Lambert_Conformal_Conic_1SP",
            10, "Lambert_Azimuthal_Equal_Area",
            11, "Albers_Conic_Equal_Area",
            16, "Oblique_Stereographic",
            18, "Cassini_Soldner",
            24, "Sinusoidal");

    /** Each parameter, then the keys under which different methods store it. */
    private static final Map<String, List<Integer>> PARAMETERS = Map.of(
            "standard_parallel_1", List.of(3078),
            "standard_parallel_2", List.of(3079),
            "central_meridian", List.of(3080, 3084, 3088, 3095),
            "latitude_of_origin", List.of(3081, 3085, 3089),
            "false_easting", List.of(3082, 3086, 3090),
            "false_northing", List.of(3083, 3087, 3091),
            "scale_factor", List.of(3092, 3093));

    private final TiffTags tags;
    private final Map<Integer, Double> keys = new HashMap<>();
    private String datumShift = "";

    GeoKeys(TiffTags tags) {
        this.tags = tags;
        double[] directory = tags.numbers(DIRECTORY_TAG);
        double[] doubles = tags.numbers(DOUBLES_TAG);
        for (int at = 4; at + 3 < directory.length; at += 4) {
            if (directory[at + 1] == 0) {
                keys.put((int) directory[at], directory[at + 3]);
            } else if (directory[at + 1] == DOUBLES_TAG) {
                int first = (int) directory[at + 3];
                keys.put((int) directory[at], doubles[first]);
                if (directory[at] == TO_WGS84) {
                    datumShift = Arrays.stream(doubles, first, first + (int) directory[at + 2])
                            .mapToObj(InputFiles::plain)
                            .collect(Collectors.joining(",", ",TOWGS84[", "]"));
                }
            }
        }
    }

    void describe(Raster raster) {
        place(raster);
        raster.metresPerMapUnit = UNITS.getOrDefault(code(LINEAR_UNIT), keys.getOrDefault(LINEAR_UNIT_SIZE, 1.0));
        if (isRegistered(VERTICAL_CRS)) {
            HeightUnits.fromCode(raster, code(VERTICAL_CRS));
        }
        raster.metresPerHeightUnit = UNITS.getOrDefault(code(VERTICAL_UNIT), raster.metresPerHeightUnit);
        if (code(MODEL) == GEOGRAPHIC_MODEL && code(ANGULAR_UNIT) == GRAD) {
            throw new InvalidInputException(raster.file + " has cells in grads; project it (gdalwarp -t_srs)");
        }
        raster.crs = crs(raster.metresPerMapUnit);
    }

    private void place(Raster raster) {
        double[] matrix = tags.numbers(TRANSFORMATION_TAG);
        double[] scale = tags.numbers(PIXEL_SCALE_TAG);
        double[] tie = tags.numbers(TIE_POINT_TAG);
        double half = code(RASTER_TYPE) == PIXEL_IS_POINT ? 0.5 : 0;
        if (scale.length >= 2 && tie.length >= 6) {
            raster.place(
                    tie[3] - (tie[0] + half) * scale[0],
                    scale[0],
                    0,
                    tie[4] + (tie[1] + half) * scale[1],
                    0,
                    -scale[1]);
            // With a vertical system, GDAL keeps the heights' scale and offset here and not in its own tag.
            if (scale.length > 2 && scale[2] != 0 && keys.containsKey(VERTICAL_CRS)) {
                raster.scale = scale[2];
                raster.offset = tie[5] - tie[2] * scale[2];
            }
        } else if (matrix.length == 16) {
            raster.place(
                    matrix[3] - half * (matrix[0] + matrix[1]),
                    matrix[0],
                    matrix[1],
                    matrix[7] - half * (matrix[4] + matrix[5]),
                    matrix[4],
                    matrix[5]);
        } else if (tie.length > 6) {
            throw new InvalidInputException(
                    raster.file + " is placed only by control points; rectify it (gdalwarp in.tif out.tif)");
        }
    }

    private @Nullable String crs(double metresPerUnit) {
        if (isRegistered(PROJECTED_CRS)) {
            String unit = UNIT_NAMES.get(code(LINEAR_UNIT));
            return unit == null ? "EPSG:" + code(PROJECTED_CRS) : Registry.inUnit(code(PROJECTED_CRS), unit);
        }
        String citations = tags.text(TEXT_TAG);
        if (citations.contains(ESRI_TEXT)) {
            return citations
                    .substring(citations.indexOf(ESRI_TEXT) + ESRI_TEXT.length())
                    .replaceFirst("(?s)\\|.*", "");
        }
        if (code(MODEL) == GEOGRAPHIC_MODEL) {
            return isRegistered(GEOGRAPHIC_CRS) ? "EPSG:" + code(GEOGRAPHIC_CRS) : geographicText();
        }
        if (!keys.containsKey(METHOD) && !isRegistered(PROJECTION)) {
            return null;
        }
        String geographic = geographicText();
        // Writers disagree on whether the projection's angles are then grads too.
        if (code(ANGULAR_UNIT) == GRAD || geographic.contains("\"grade\"")) {
            return "user-defined, in grads";
        }
        return "PROJCS[\"user-defined\"," + geographic + "," + projectionText(metresPerUnit) + ",UNIT[\"unit\","
                + metresPerUnit + "]]";
    }

    private String projectionText(double metresPerUnit) {
        int series = code(PROJECTION) / 100;
        int zone = code(PROJECTION) % 100;
        if ((series == 160 || series == 161) && zone >= 1 && zone <= 60) {
            return "PROJECTION[\"Transverse_Mercator\"]" + parameter("central_meridian", zone * 6 - 183)
                    + parameter("scale_factor", 0.9996) + parameter("false_easting", 500_000 / metresPerUnit)
                    + parameter("false_northing", series == 161 ? 10_000_000 / metresPerUnit : 0);
        }
        StringBuilder text = new StringBuilder(
                "PROJECTION[\"" + METHODS.getOrDefault(code(METHOD), "GeoTIFF method " + code(METHOD)) + "\"]");
        new TreeMap<>(PARAMETERS)
                .forEach((name, candidates) -> candidates.stream()
                        .map(keys::get)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .ifPresent(value -> text.append(parameter(name, value))));
        return text.toString();
    }

    private String geographicText() {
        // A datum's code is its geographic system's plus 2,000.
        int code = isRegistered(GEOGRAPHIC_CRS) ? code(GEOGRAPHIC_CRS) : code(DATUM) - 2000;
        double radius = keys.getOrDefault(SEMI_MAJOR_AXIS, 6_378_137.0);
        Double minor = keys.get(SEMI_MINOR_AXIS);
        double flattening = minor == null
                ? keys.getOrDefault(INVERSE_FLATTENING, 298.257223563)
                : minor == radius ? 0 : radius / (radius - minor);
        return Registry.wellKnownText(code)
                .filter(text -> text.startsWith("GEOGCS"))
                .orElse("GEOGCS[\"user-defined\",DATUM[\"unknown\",SPHEROID[\"unknown\"," + radius + "," + flattening
                        + "]" + datumShift + "],PRIMEM[\"\"," + keys.getOrDefault(PRIME_MERIDIAN_DEGREES, 0.0)
                        + "],UNIT[\"degree\",0.0174532925199433]]");
    }

    private static String parameter(String name, double value) {
        return ",PARAMETER[\"" + name + "\"," + value + "]";
    }

    private boolean isRegistered(int key) {
        return code(key) > 0 && code(key) != USER_DEFINED;
    }

    private int code(int key) {
        return keys.getOrDefault(key, 0.0).intValue();
    }
}
