package org.verdure.gis.internal.planting;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.Designate;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.verdure.api.InvalidInputException;
import org.verdure.api.field.Fields;
import org.verdure.api.placement.Directive;
import org.verdure.api.placement.Plant;
import org.verdure.api.placement.Planting;
import org.verdure.api.species.Species;
import org.verdure.gis.internal.LengthUnit;
import org.verdure.gis.internal.Numbers;
import org.verdure.gis.internal.crs.Crs;

/** Measured trees from a CSV or GeoJSON file: an entry of a scene's {@code surveys}. */
@Component(
        configurationPid = "org.verdure.surveys",
        configurationPolicy = ConfigurationPolicy.REQUIRE,
        immediate = true)
@Designate(ocd = Survey.Config.class, factory = true)
public final class Survey implements Planting {
    private static final double HULL_MARGIN_METRES = 2;
    private static final int CODES_SHOWN = 10;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    /** The keys of one entry. */
    @ObjectClassDefinition(name = "Surveys", description = "Measured trees, which stand exactly where they were found.")
    public @interface Config {
        @AttributeDefinition(description = "Names this survey.")
        String name() default "survey";

        @AttributeDefinition(description = "A CSV with a header, or GeoJSON points.")
        String file();

        @AttributeDefinition(
                required = false,
                description =
                        "Of the file's coordinates, as EPSG:26917. Empty for the terrain's, or WGS 84 for degrees.")
        String crs() default "";

        @AttributeDefinition(
                required = false,
                description = "Unusual headings, as {species: Latin name}, for easting, northing, longitude, latitude,"
                        + " species, genus, form, height, dbh, girth, tag and status.")
        String[] columns() default {};

        @AttributeDefinition(
                required = false,
                description =
                        "The survey's names or genera and the species that show them, as {Carya: ash}; '*' for the rest.")
        String[] species() default {};

        @AttributeDefinition(description = "Codes in the status column that mark a tree as dead.")
        String[] deadCodes() default {"dead"};

        @AttributeDefinition(description = "auto takes it from the heading, and is otherwise m.")
        LengthUnit heightUnit() default LengthUnit.AUTO;

        @AttributeDefinition(description = "Of dbh or girth. auto takes it from the heading, and is otherwise cm.")
        LengthUnit dbhUnit() default LengthUnit.AUTO;

        @AttributeDefinition(description = "Where procedural plants join in: none, outside the survey, or everywhere.")
        SurveySettings.Fill fill() default SurveySettings.Fill.NONE;
    }

    private final SurveySettings settings;
    private final Map<Column, String> columns;
    private final Map<String, String> species;
    private final @Nullable Crs crs;
    private final Pattern dead;

    @Activate
    public Survey(Config config) {
        this(new SurveySettings(
                Path.of(config.file()),
                config.crs(),
                List.of(config.columns()),
                List.of(config.species()),
                List.of(config.deadCodes()),
                config.heightUnit(),
                config.dbhUnit(),
                config.fill()));
    }

    public Survey(SurveySettings settings) {
        this.settings = settings;
        columns = Headings.mapping(settings.columns());
        species = Pairs.of("species", "Carya=ash", settings.species());
        crs = Crs.setting(settings.crs());
        List<String> codes = settings.deadCodes().stream()
                .filter(code -> !code.isBlank())
                .map(code -> Pattern.quote(code.strip()))
                .toList();
        // A code is a whole word of the cell, so D does not match "DC" and is found in "M;main;D".
        dead = Pattern.compile(
                "(?<![\\p{L}\\p{N}])(" + (codes.isEmpty() ? "(?!)" : String.join("|", codes)) + ")(?![\\p{L}\\p{N}])",
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    @Override
    public Plan planOn(Fields fields, List<Species> installed) {
        String file = settings.file().toString();
        SurveyRows survey = file.toLowerCase(Locale.ROOT).endsWith("json")
                ? GeoJsonSurvey.read(settings.file(), columns, fields.georeference(), crs)
                : new CsvSurvey(settings.file(), columns).read(fields.georeference(), crs);
        Column stem = survey.headings().has(Column.DBH) ? Column.DBH : Column.GIRTH;
        Measurements heights = new Measurements(survey, Column.HEIGHT, settings.heightUnit(), "heightUnit", file);
        Measurements diameters = new Measurements(survey, stem, settings.dbhUnit(), "dbhUnit", file);
        StandIns standIns = new StandIns(installed, species);
        Remarks doubts = new Remarks();
        List<Directive.Specimen> trees = new ArrayList<>();
        for (SurveyRows.Row row : survey.rows()) {
            if (!fields.extent().contains(row.x(), row.z())) {
                survey.unusable().add("off the terrain", row.place());
                continue;
            }
            String name = name(row);
            boolean isDead = dead.matcher(row.cell(Column.STATUS)).find();
            trees.add(new Directive.Specimen(
                    standIns.of(name, row.cell(Column.FORM)),
                    row.x(),
                    row.z(),
                    new Directive.Size(heights.of(row, doubts), diameters.of(row, doubts), 0, isDead),
                    Plant.Origin.SURVEYED,
                    row.cell(Column.TAG),
                    name));
        }
        if (trees.isEmpty()) {
            throw new InvalidInputException(file + " has no usable tree"
                    + (survey.unusable().total() == 0
                            ? ": add a row for each"
                            : ": " + String.join("; ", survey.unusable().summaries())
                                    + ". Check the order of the coordinates, and set the survey's crs if it is not"
                                    + " the terrain's"));
        }

        List<String> notes = new ArrayList<>(List.of(summary(survey, trees)));
        survey.unusable().summaries().forEach(summary -> notes.add("left out " + summary));
        doubts.summaries().forEach(summary -> notes.add("kept, at an estimated size, " + summary));
        if (trees.stream().noneMatch(tree -> tree.size().dead())) {
            statusCodes(survey)
                    .ifPresent(codes ->
                            notes.add("the status codes are " + codes + "; list any that mean dead in deadCodes"));
        }
        notes.addAll(heights.notes());
        notes.addAll(diameters.notes());
        standIns.summaries().forEach(summary -> notes.add(summary + "; the survey's species changes that"));
        HeightCurve curve = HeightCurve.fitTo(trees);
        curve.summary().ifPresent(notes::add);
        List<Directive> directives =
                new ArrayList<>(trees.stream().map(curve::complete).toList());
        if (settings.fill() == SurveySettings.Fill.NONE) {
            directives.add(new Directive.Limit(Directive.Area.NOWHERE));
            notes.add("no procedural plants are added; fill: outside or everywhere adds them");
        } else if (settings.fill() == SurveySettings.Fill.OUTSIDE) {
            directives.add(new Directive.Clearing(hull(trees), false));
        }
        return new Plan(
                directives,
                notes.stream()
                        .map(note -> settings.file().getFileName() + ": " + note)
                        .toList());
    }

    /** Some surveys keep the genus apart, and put only the epithet under species. */
    private static String name(SurveyRows.Row row) {
        String genus = Numbers.isMissing(row.cell(Column.GENUS)) ? "" : row.cell(Column.GENUS);
        String name = Numbers.isMissing(row.cell(Column.SPECIES)) ? "" : row.cell(Column.SPECIES);
        return name.regionMatches(true, 0, genus, 0, genus.length()) ? name : (genus + " " + name).strip();
    }

    private static String summary(SurveyRows survey, List<Directive.Specimen> trees) {
        long fromDbh = trees.stream()
                .filter(tree -> tree.size().heightMetres() == 0 && tree.size().dbhMetres() > 0)
                .count();
        long unsized = trees.stream()
                .filter(tree -> tree.size().heightMetres() == 0 && tree.size().dbhMetres() == 0)
                .count();
        long dead = trees.stream().filter(tree -> tree.size().dead()).count();
        return trees.size() + " trees placed and " + survey.unusable().total() + " rows left out; " + fromDbh
                + " heights come from DBH and " + unsized + " are typical of the species"
                + (survey.headings().has(Column.STATUS) ? "; " + dead + " are dead by deadCodes" : "");
    }

    /** The commonest words of the status column, if it has any. */
    private static Optional<String> statusCodes(SurveyRows survey) {
        Map<String, Long> counts = survey.rows().stream()
                .map(row -> row.cell(Column.STATUS))
                .filter(status -> !Numbers.isMissing(status))
                .flatMap(BETWEEN_WORDS::splitAsStream)
                .filter(word -> !word.isEmpty())
                .collect(Collectors.groupingBy(word -> word, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(CODES_SHOWN)
                .map(code -> Remarks.quote(code.getKey()) + " (" + code.getValue() + ")")
                .reduce((some, next) -> some + ", " + next);
    }

    private static Directive.Area hull(List<Directive.Specimen> trees) {
        Coordinate[] stems =
                trees.stream().map(tree -> new Coordinate(tree.x(), tree.z())).toArray(Coordinate[]::new);
        return Shapes.area(new ConvexHull(stems, Shapes.FACTORY).getConvexHull().buffer(HULL_MARGIN_METRES));
    }
}
