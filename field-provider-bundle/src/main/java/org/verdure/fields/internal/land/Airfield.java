package org.verdure.fields.internal.land;

import java.util.Optional;
import org.verdure.api.field.FieldSource;
import org.verdure.api.field.Site;
import org.verdure.api.math.Curves;
import org.verdure.api.math.Region;

/** A paved east-west runway on a level terrace, inside a strip that is kept clear of trees. */
record Airfield(Region runway, double elevation) implements Site, Site.Footprint {
    private static final double HALF_LENGTH_METRES = 450;
    private static final double HALF_WIDTH_METRES = 15;
    private static final double CLEARANCE_METRES = 70;
    private static final double LEVEL_METRES = 40;
    private static final double EARTHWORKS_METRES = 130;

    Airfield(double x, double z, double elevation) {
        this(
                new Region(
                        x - HALF_LENGTH_METRES, z - HALF_WIDTH_METRES, x + HALF_LENGTH_METRES, z + HALF_WIDTH_METRES),
                elevation);
    }

    double graded(double natural, double x, double z) {
        return Curves.lerp(elevation, natural, wildness(x, z));
    }

    double wildness(double x, double z) {
        return Curves.smoothstep(LEVEL_METRES, EARTHWORKS_METRES, runway.distanceTo(x, z));
    }

    @Override
    public Footprint footprintOn(FieldSource terrain) {
        return this;
    }

    @Override
    public boolean excludes(double x, double z) {
        return runway.distanceTo(x, z) < CLEARANCE_METRES;
    }

    @Override
    public boolean covers(double x, double z) {
        return runway.contains(x, z);
    }

    @Override
    public Optional<Region> bounds() {
        return Optional.of(runway.grown(CLEARANCE_METRES));
    }
}
