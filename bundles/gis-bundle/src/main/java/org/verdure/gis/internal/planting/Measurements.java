package org.verdure.gis.internal.planting;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.verdure.api.InvalidInputException;
import org.verdure.api.placement.Directive;
import org.verdure.api.placement.Plant;
import org.verdure.gis.internal.LengthUnit;
import org.verdure.gis.internal.Numbers;

/** Reads one of a survey's size columns in metres, in the unit that is set, stated or usual. */
final class Measurements {
    /** A median outside these means that the usual unit is not this survey's. */
    private static final double[] LIKELY_HEIGHTS = {0.3, 45};

    private static final double[] LIKELY_DIAMETERS = {0.015, 1.2};

    private final SurveyRows survey;
    private final Column column;
    private final LengthUnit unit;
    private final double limitMetres;
    private final double divisor;
    private final List<String> notes = new ArrayList<>();

    /** The setting is the one that gave {@code chosen}, for messages. */
    Measurements(SurveyRows survey, Column column, LengthUnit chosen, String setting, String file) {
        this.survey = survey;
        this.column = column;
        boolean isHeight = column == Column.HEIGHT;
        limitMetres = isHeight ? Plant.MAX_HEIGHT_METRES : Directive.Size.MAX_DBH_METRES;
        divisor = column == Column.GIRTH ? Math.PI : 1;
        LengthUnit stated =
                chosen == LengthUnit.AUTO ? survey.headings().units().get(column) : chosen;
        // OpenStreetMap's circumference is in metres.
        boolean metresUsual =
                isHeight || "circumference".equals(survey.headings().found().get(column));
        unit = stated != null ? stated : metresUsual ? LengthUnit.M : LengthUnit.CM;
        double[] sizes = survey.rows().stream()
                .mapToDouble(this::raw)
                .filter(size -> size > 0)
                .sorted()
                .toArray();
        if (stated == null && sizes.length > 0) {
            double median = sizes[sizes.length / 2];
            double[] likely = isHeight ? LIKELY_HEIGHTS : LIKELY_DIAMETERS;
            String assumed = "column " + Remarks.quote(survey.headings().found().getOrDefault(column, ""))
                    + " states no unit, and is taken as " + unit.name().toLowerCase(Locale.ROOT);
            if (median < likely[0] || median > likely[1]) {
                throw new InvalidInputException(String.format(
                        Locale.ROOT,
                        "%s: %s, which makes its median %.3g m; set %s to mm, cm, m, in or ft",
                        file,
                        assumed,
                        median,
                        setting));
            }
            notes.add(assumed + "; " + setting + " changes that");
        }
    }

    /** 0 if the row has none. A value that cannot be right is remarked on, and treated as missing. */
    double of(SurveyRows.Row row, Remarks remarks) {
        double metres = raw(row);
        if (metres >= 0 && metres <= limitMetres) {
            return metres;
        }
        remarks.add(
                "with an unreadable or impossible " + column.key(),
                row.place() + ": " + Remarks.quote(row.cell(column)));
        return 0;
    }

    List<String> notes() {
        return notes;
    }

    private double raw(SurveyRows.Row row) {
        String cell = row.cell(column);
        return Numbers.isMissing(cell) ? 0 : Numbers.metres(cell, unit, survey.commaSeparated()) / divisor;
    }
}
