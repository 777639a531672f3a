package org.verdure.gis.internal.terrain;

import static org.verdure.gis.internal.InputFiles.plain;

import java.util.Comparator;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.verdure.gis.internal.raster.Raster;
import org.verdure.gis.internal.terrain.TerrainSettings.Choice;

/**
 * Where a raster's sea stands, if it has one.
 *
 * @param surfaceOnly whether the raster shows the sea's surface, and not its bed
 */
record SeaLevel(OptionalDouble level, boolean surfaceOnly) {
    private static final SeaLevel INLAND = new SeaLevel(OptionalDouble.empty(), false);
    private static final double SHARE = 0.01;

    /** How far a sea's surface may lie from zero, through tides and datums. */
    private static final double NEAR_ZERO_METRES = 5;

    /** {@code blankIsSea} says that the data stops at a shore. The cells are metres. */
    static SeaLevel of(Raster raster, Choice choice, double lowest, double highest, Frame frame, boolean blankIsSea) {
        if (!choice.automatic()) {
            if (choice.value().isEmpty()) {
                return INLAND;
            }
            double level = choice.value().getAsDouble();
            return new SeaLevel(choice.value(), blankIsSea || fills(raster, level - 0.01, level + 0.01));
        }
        Map<Float, Integer> edge = edgeValues(raster);
        boolean bathymetry =
                highest > 0 && edge.keySet().stream().anyMatch(value -> value < 0) && fills(raster, lowest, -1);
        OptionalDouble surface = edge.entrySet().stream()
                .filter(entry -> entry.getKey() <= lowest + SHARE * (highest - lowest) && entry.getKey() < highest)
                .max(Comparator.comparingInt(Map.Entry::getValue))
                .stream()
                .mapToDouble(Map.Entry::getKey)
                .filter(value -> fills(raster, value, value))
                // A level floor under other ground below zero is a sea bed that was clipped.
                .filter(value -> !(bathymetry && value < -NEAR_ZERO_METRES && fills(raster, value + 0.01, -1)))
                .filter(value ->
                        value < NEAR_ZERO_METRES || frame.georeference().crs().isEmpty() || !isTerrace(raster, value))
                .findFirst();
        if (surface.isPresent()) {
            return noted(raster, surface.getAsDouble(), true, "a level surface that reaches the edge");
        } else if (bathymetry) {
            return noted(raster, 0, blankIsSea || fills(raster, 0, 0), "ground below zero reaches the edge");
        } else if (blankIsSea) {
            return noted(raster, 0, true, "the data stops at a shore");
        }
        raster.notes.add("No sea was found (terrain.seaLevel).");
        return INLAND;
    }

    private static SeaLevel noted(Raster raster, double level, boolean surfaceOnly, String evidence) {
        raster.notes.add(
                "Sea level is " + plain(Math.rint(level * 1e4) / 1e4) + " m: " + evidence + " (terrain.seaLevel).");
        return new SeaLevel(OptionalDouble.of(level), surfaceOnly);
    }

    /** Rounded heights make the lowest step of a plain level too, but then the next step up is as broad. */
    private static boolean isTerrace(Raster raster, double value) {
        float next = Float.POSITIVE_INFINITY;
        for (float cell : raster.cells) {
            next = cell > value && cell < next ? cell : next;
        }
        return 2L * count(raster, next, next) >= count(raster, value, value);
    }

    private static boolean fills(Raster raster, double from, double to) {
        return count(raster, from, to) >= SHARE * raster.cells.length;
    }

    private static int count(Raster raster, double from, double to) {
        int count = 0;
        for (float cell : raster.cells) {
            count += cell >= from && cell <= to ? 1 : 0;
        }
        return count;
    }

    /** How often each value is the outermost of a row or column, so that a blank margin hides nothing. */
    private static Map<Float, Integer> edgeValues(Raster raster) {
        Map<Float, Integer> counts = new TreeMap<>();
        int width = raster.width;
        for (int row = 0; row < raster.height; row++) {
            countFirst(raster.cells, row * width, 1, width, counts);
            countFirst(raster.cells, row * width + width - 1, -1, width, counts);
        }
        for (int column = 0; column < width; column++) {
            countFirst(raster.cells, column, width, raster.height, counts);
            countFirst(raster.cells, raster.cells.length - width + column, -width, raster.height, counts);
        }
        return counts;
    }

    private static void countFirst(float[] cells, int start, int step, int length, Map<Float, Integer> counts) {
        for (int taken = 0; taken < length; taken++) {
            if (!Float.isNaN(cells[start + taken * step])) {
                counts.merge(cells[start + taken * step] + 0f, 1, Integer::sum);
                return;
            }
        }
    }
}
