package org.verdure.gis.internal.planting;

import java.nio.file.Path;
import java.util.List;
import org.verdure.gis.internal.LengthUnit;

/**
 * How to read a survey. The components are the keys of {@link Survey.Config}.
 *
 * @param crs empty for the terrain's
 */
public record SurveySettings(
        Path file,
        String crs,
        List<String> columns,
        List<String> species,
        List<String> deadCodes,
        LengthUnit heightUnit,
        LengthUnit dbhUnit,
        Fill fill) {
    public SurveySettings {
        columns = List.copyOf(columns);
        species = List.copyOf(species);
        deadCodes = List.copyOf(deadCodes);
    }

    /** Where procedural plants join the surveyed ones. */
    public enum Fill {
        NONE,
        /** Beyond the survey's convex hull. */
        OUTSIDE,
        /** Between the surveyed trees too, keeping clear of their stems. */
        EVERYWHERE
    }

    /** Every default. */
    public static SurveySettings of(Path file) {
        return new SurveySettings(
                file, "", List.of(), List.of(), List.of("dead"), LengthUnit.AUTO, LengthUnit.AUTO, Fill.NONE);
    }
}
