package org.verdure.api.placement;

import org.verdure.api.species.Age;

/**
 * One placed tree or shrub, in world metres.
 *
 * @param id never shared by two plants, and unchanged by order, threads or edits elsewhere
 * @param elevation of the ground at the stem
 * @param variant which of the species' prototypes, from 0
 * @param surveyTag the survey's own tag, or empty
 * @param surveySpecies the survey's own name for the species, or empty
 */
public record Plant(
        long id,
        String species,
        double x,
        double z,
        double elevation,
        double heightMetres,
        double dbhMetres,
        double crownRadiusMetres,
        double headingRadians,
        Age age,
        int variant,
        Origin origin,
        String surveyTag,
        String surveySpecies) {

    /** Who decided that the plant stands here. */
    public enum Origin {
        PROCEDURAL,
        AUTHORED,
        SURVEYED
    }
}
