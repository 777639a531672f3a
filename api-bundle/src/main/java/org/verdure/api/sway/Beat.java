package org.verdure.api.sway;

import org.verdure.api.math.Hash;
import org.verdure.api.tree.TreePage;

/**
 * One tree's place in time. Every stateless oscillation fits a whole number of cycles into {@link #PERIOD_SECONDS}, so
 * a shader needs only a float from 0 to 1, however long the scene has run.
 *
 * @param turns the share of the period that has passed
 */
public record Beat(double turns) {
    public static final double PERIOD_SECONDS = 256;

    /** Each tree starts at a point of its own, hashed from its packed position. */
    public static Beat of(TreePage page, int tree, double seconds) {
        double turns = seconds / PERIOD_SECONDS + Hash.unit(Hash.mix(page.records()[tree * TreePage.INTS_PER_TREE]));
        return new Beat(turns - Math.floor(turns));
    }

    /** About 1.5 / √height Hz. The offset keeps round heights away from the step, where floats would disagree. */
    static double trunkCycles(double heightMetres) {
        return Math.floor(384 / Math.sqrt(heightMetres) + 0.37);
    }

    double radians(double cyclesPerPeriod) {
        double cycles = turns * cyclesPerPeriod;
        return 2 * Math.PI * (cycles - Math.floor(cycles));
    }
}
