package org.verdure.tree.forest;

import java.util.Map;

/**
 * A forest in figures.
 *
 * @param count plants placed over the whole terrain
 * @param placementShortfall plants asked for that there was no room for
 * @param species how many there are of each
 * @param residentTrees those ready to draw; the renderer chooses their detail
 * @param prototypes tree models grown so far
 * @param updateWork pages that the last update took in: 0 once settled
 */
public record ForestStats(
        long count,
        long placementShortfall,
        Map<String, Long> species,
        long residentTrees,
        int residentPages,
        int prototypes,
        int updateWork) {}
