package org.verdure.tree.internal.growth;

import java.util.IdentityHashMap;
import java.util.List;

/**
 * Gives wood its thickness from the tips down. Every ring carries a load, counted in twigs, that is the sum of all
 * beyond it, and its radius is that load to the power 1/p. So a parent is never thinner than the law allows.
 */
final class PipeLaw {
    private static final double BREAST_HEIGHT_METRES = 1.3;
    private static final double TIP_LOAD = 0.15;

    private final IdentityHashMap<Ring, Double> woodBeyond = new IdentityHashMap<>();

    /** Spreads a branch's own load over its sections, from {@code firstRing} to the stem's present tip. */
    void addWood(Stem stem, int firstRing, double twigs) {
        int last = stem.rings().size() - 1;
        for (int ring = firstRing; ring < last; ring++) {
            woodBeyond.put(stem.rings().get(ring), twigs / (last - firstRing));
        }
    }

    /** {@code stems} has the trunk first, and parents before children. */
    void thicken(List<Stem> stems, double exponent, double trunkRadius) {
        // Until the last step, a ring's radius holds its load.
        for (int index = stems.size() - 1; index >= 0; index--) {
            load(stems.get(index));
        }
        Stem trunk = stems.get(0);
        double firstBranch = trunk.children().isEmpty()
                ? trunk.length()
                : trunk.children().get(0).junction();
        double trunkLoad =
                trunk.at(Math.min(BREAST_HEIGHT_METRES, firstBranch / 2)).radius();
        for (Stem stem : stems) {
            for (Ring ring : stem.rings()) {
                ring.setRadius(trunkRadius * Math.pow(ring.radius() / trunkLoad, 1 / exponent));
            }
        }
    }

    private void load(Stem stem) {
        double load = TIP_LOAD + stem.lostTwigs();
        int child = stem.children().size() - 1;
        for (int index = stem.rings().size() - 1; index >= 0; index--) {
            Ring ring = stem.rings().get(index);
            load += woodBeyond.getOrDefault(ring, 0.0);
            for (; child >= 0 && stem.children().get(child).junction() >= ring.distance(); child--) {
                load += stem.children().get(child).base().radius();
            }
            ring.setRadius(load);
        }
    }
}
