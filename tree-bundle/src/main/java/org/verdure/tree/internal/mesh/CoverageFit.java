package org.verdure.tree.internal.mesh;

import java.util.function.DoubleFunction;
import org.verdure.api.math.Curves;
import org.verdure.api.tree.TreeDetail;
import org.verdure.tree.internal.raster.Silhouette;

/**
 * Sizes a coarse level's leaves, or a bare tree's twigs, by drawing it until it hides as much of the sky as the full
 * tree does. Keeping their area would not do that, because they overlap. Each level starts from the last one's answer.
 */
final class CoverageFit {
    private static final int STEPS = 4;
    private static final double CLOSE_ENOUGH = 0.012;
    /** Bounds on the logarithm of the scale: of one step, and of the result. */
    private static final double LONGEST_STEP = 0.25;

    private static final double FURTHEST = 0.8;

    private final Silhouette silhouette;
    private final double target;
    private double logScale;

    CoverageFit(Silhouette silhouette, TreeDetail full) {
        this.silhouette = silhouette;
        target = silhouette.of(full.bark(), full.leaves());
    }

    /** Takes secant steps on the logarithms of scale and coverage. */
    TreeDetail closest(DoubleFunction<TreeDetail> atScale) {
        double slope = 0.6;
        TreeDetail detail = atScale.apply(Math.exp(logScale));
        double miss = miss(detail);
        for (int step = 0; step < STEPS && Math.abs(miss) > CLOSE_ENOUGH; step++) {
            double change = Curves.clamp(-miss / slope, -LONGEST_STEP, LONGEST_STEP);
            logScale = Curves.clamp(logScale + change, -FURTHEST, FURTHEST);
            detail = atScale.apply(Math.exp(logScale));
            double next = miss(detail);
            slope = Curves.clamp((next - miss) / change, 0.2, 2);
            miss = next;
        }
        return detail;
    }

    private double miss(TreeDetail detail) {
        return Math.log(silhouette.of(detail.bark(), detail.leaves()) / target);
    }
}
