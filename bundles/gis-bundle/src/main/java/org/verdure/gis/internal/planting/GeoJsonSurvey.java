package org.verdure.gis.internal.planting;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Puntal;
import org.verdure.api.field.Georeference;
import org.verdure.gis.internal.crs.Crs;
import org.verdure.gis.internal.vector.Feature;
import org.verdure.gis.internal.vector.GeoJson;

/** Reads a survey from GeoJSON points, whose properties are its columns. */
final class GeoJsonSurvey {
    private GeoJsonSurvey() {}

    static SurveyRows read(Path file, Map<Column, String> mapped, Georeference terrain, @Nullable Crs crs) {
        List<Feature> features = GeoJson.read(file, terrain, crs);
        Set<String> names = new LinkedHashSet<>();
        features.forEach(feature -> names.addAll(feature.properties().keySet()));
        Headings headings = Headings.match(names, mapped);
        headings.requireAll(mapped, names, file.toString());
        SurveyRows survey = new SurveyRows(headings, new ArrayList<>(), new Remarks(), true);
        for (Feature feature : features) {
            String place = "feature " + feature.number();
            if (feature.geometry().isEmpty() || !(feature.geometry() instanceof Puntal)) {
                survey.unusable().add("without a point", place);
                continue;
            }
            Map<Column, String> cells = new EnumMap<>(Column.class);
            headings.found()
                    .forEach((column, name) -> cells.put(
                            column, feature.properties().getOrDefault(name, "").strip()));
            for (Coordinate point : feature.geometry().getCoordinates()) {
                survey.rows().add(new SurveyRows.Row(place, point.x, point.y, cells));
            }
        }
        return survey;
    }
}
