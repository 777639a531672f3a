package org.verdure.fields.internal.water;

import org.jspecify.annotations.Nullable;
import org.verdure.api.field.Lattice;
import org.verdure.api.field.ScalarField;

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

    double heightAt(double x, double z) {
        double height = given.at(x, z);
        float[] shelf = sea == null ? null : sea.shelfMetres();
        if (sea == null || shelf == null || sea.coastMetres()[lattice.nearest(x, z)] > 4 * lattice.cellMetres()) {
            return height;
        }
        return height - lattice.spline(shelf, x, z);
    }

    /** Metres of sea or lake over ground of this height. */
    double depthOver(double height, double x, double z) {
        double lake = lakes == null ? Double.NEGATIVE_INFINITY : lattice.linear(lakes.levels(), x, z) - height;
        if (sea == null) {
            return lakes == null ? -DRY_METRES : lake;
        }
        double depth = sea.level() - height;
        if (depth > -HOLLOW_METRES) {
            double inland = lattice.linear(sea.coastMetres(), x, z) - 1.5 * lattice.cellMetres();
            depth = Math.min(depth, Math.max(-10 * inland, -HOLLOW_METRES));
        }
        return Math.max(depth, lake);
    }
}
