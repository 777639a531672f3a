package org.verdure.fields.internal.water;

import org.jspecify.annotations.Nullable;
import org.verdure.api.field.Lattice;
import org.verdure.api.field.ScalarField;
import org.verdure.api.math.Curves;
import org.verdure.fields.internal.grid.FloatGrid;

/** The ground and its standing water at any point, before rivers are cut. */
record Ground(
        Lattice lattice,
        ScalarField given,
        @Nullable Sea sea,
        @Nullable Lakes lakes) {
    /** How far under dry inland ground the water is said to lie. */
    static final double DRY_METRES = 10;

    /** How far a hollow behind the shore is kept from being flooded. */
    private static final double HOLLOW_METRES = 0.5;

    private static final double FREEBOARD_METRES = 0.3;
    private static final double MAX_CUT_METRES = 2;

    double heightAt(double x, double z) {
        double height = given.at(x, z);
        FloatGrid shelf = sea == null ? null : sea.shelfMetres();
        if (sea == null || shelf == null || sea.coastMetres().get(lattice.nearest(x, z)) > 4 * lattice.cellMetres()) {
            return height;
        }
        return height - shelf.spline(x, z);
    }

    /** Metres of sea or lake over ground of this height. */
    double depthOver(double height, double x, double z) {
        double lake = lakes == null ? Double.NEGATIVE_INFINITY : lakes.levelAt(x, z) - height;
        if (sea == null) {
            return Math.max(-DRY_METRES, lake);
        }
        double depth = sea.level() - height;
        if (depth > -HOLLOW_METRES) {
            double inland = sea.coastMetres().linear(x, z) - 1.5 * lattice.cellMetres();
            depth = Math.min(depth, Math.max(-10 * inland, -HOLLOW_METRES));
        }
        return Math.max(depth, lake);
    }

    /** The level nearest to the one wanted that a river can have, so far east and south of the lattice's origin. */
    double riverLevel(double wanted, double east, double south) {
        double x = lattice.originX() + east;
        double z = lattice.originZ() + south;
        double height = heightAt(x, z);
        double standing = height + depthOver(height, x, z);
        return Math.max(standing, Curves.clamp(wanted, height - MAX_CUT_METRES, height - FREEBOARD_METRES));
    }
}
