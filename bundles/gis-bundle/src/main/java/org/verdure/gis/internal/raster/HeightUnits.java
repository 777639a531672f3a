package org.verdure.gis.internal.raster;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.verdure.gis.internal.LengthUnit;

/** Records the unit of a raster's heights, from each way that files have of giving it. */
final class HeightUnits {
    private static final Pattern VERTICAL_UNIT =
            Pattern.compile("(?s)VERT_?CR?S\\[.*?UNIT\\[\"[^\"]*\",\\s*([0-9]+\\.?[0-9]*)");

    private static final Pattern DOWNWARD = Pattern.compile("(?i)\"Direction\",\\s*-1|\",\\s*down\\b");

    /** EPSG's vertical systems that are not heights in metres. */
    private static final Set<Integer> FEET = Set.of(5702, 5754, 6130, 6131, 6132, 6360, 8050, 8052, 8228);

    private static final Set<Integer> DEPTHS = Set.of(
            5336, 5612, 5614, 5706, 5715, 5734, 5739, 5789, 5831, 5861, 5862, 5863, 5864, 5865, 5866, 5867, 5873, 6357,
            6358, 6359, 7976, 8051, 8053, 8358, 8378, 8897, 9287, 9288, 9672);

    private HeightUnits() {}

    /** From the code of a vertical system. */
    static void fromCode(Raster raster, int epsgCode) {
        raster.metresPerHeightUnit = FEET.contains(epsgCode) ? GeoKeys.US_FOOT_METRES : 1;
        raster.countsDepth = DEPTHS.contains(epsgCode);
    }

    /** From well-known text, if it has a vertical part. */
    static void fromCrs(Raster raster, String text) {
        Matcher vertical = VERTICAL_UNIT.matcher(text);
        if (vertical.find()) {
            raster.metresPerHeightUnit = Double.parseDouble(vertical.group(1));
            raster.countsDepth = DOWNWARD.matcher(text).find();
        }
    }

    /** From a band's unit, which is free text. */
    static void fromName(Raster raster, String name) {
        String unit = name.toLowerCase(Locale.ROOT);
        if (unit.matches(".*(ft|foot|feet).*")) {
            raster.metresPerHeightUnit = unit.contains("us") ? GeoKeys.US_FOOT_METRES : GeoKeys.FOOT_METRES;
        } else if (unit.matches("dm|decimet(er|re)s?")) {
            raster.metresPerHeightUnit = 0.1;
        } else {
            LengthUnit.spelt(unit).ifPresent(known -> raster.metresPerHeightUnit = known.metres);
        }
    }
}
