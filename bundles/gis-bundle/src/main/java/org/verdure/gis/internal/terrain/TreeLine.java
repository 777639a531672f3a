package org.verdure.gis.internal.terrain;

import static org.verdure.gis.internal.InputFiles.plain;

import java.util.List;
import java.util.OptionalDouble;
import org.joml.Vector2d;
import org.verdure.api.math.Curves;
import org.verdure.api.math.Region;
import org.verdure.gis.internal.terrain.TerrainSettings.Choice;

/** A tree line from latitude alone. It errs high, as on continental ranges: by an ocean the real one is lower. */
final class TreeLine {
    private static final double[] LATITUDES = {0, 30, 40, 44, 47, 55, 62, 70, 80, 100};
    private static final double[] METRES = {4000, 4100, 3550, 2700, 2300, 1600, 1100, 500, 100, 100};

    /** The southern oceans cool their coasts as much as this many degrees of latitude. */
    private static final double SOUTHERN_DEGREES = 10;

    private TreeLine() {}

    static OptionalDouble of(Choice choice, Frame frame, List<String> notes) {
        Region extent = frame.lattice().cells();
        Vector2d lonLat = frame.georeference()
                .lonLatFromWorld(extent.centreX(), extent.centreZ())
                .orElse(null);
        if (!choice.automatic() || lonLat == null || !lonLat.isFinite()) {
            return choice.value();
        }
        double latitude = Math.min(100, lonLat.y < 0 ? SOUTHERN_DEGREES - lonLat.y : lonLat.y);
        int band = 1;
        while (LATITUDES[band] < latitude) {
            band++;
        }
        double t = (latitude - LATITUDES[band - 1]) / (LATITUDES[band] - LATITUDES[band - 1]);
        double metres = 50 * Math.rint(Curves.lerp(METRES[band - 1], METRES[band], t) / 50);
        notes.add("The tree line is put at " + plain(metres) + " m, from the latitude (terrain.treeLine).");
        return OptionalDouble.of(metres);
    }
}
