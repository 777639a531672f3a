package org.verdure.api.placement;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What placement decided in a region. Candidates are the procedural plants accepted and all those rejected.
 *
 * @param accepted plants of every origin
 * @param target how many procedural plants the density asks for there, before hard limits and exclusions
 * @param placementShortfall how many plants there was no room for. That of a count belongs to the whole terrain, and
 *     is booked to the region that holds its centre
 * @param haloCandidates worked out only to settle conflicts at the seams of chunks
 * @param habitatSamples points at which the fields were read for suitability
 */
public record Account(
        long accepted,
        long candidates,
        Map<Rejection, Long> rejected,
        Map<String, Tally> species,
        double target,
        long placementShortfall,
        long haloCandidates,
        long habitatSamples) {
    public static final Account EMPTY = new Account(0, 0, Map.of(), Map.of(), 0, 0, 0, 0);

    public Account {
        rejected = Collections.unmodifiableMap(new TreeMap<>(rejected));
        species = Collections.unmodifiableMap(new TreeMap<>(species));
    }

    /**
     * One species' accepted plants, and how well their ground suits them, 0 to 1.
     *
     * @param bySuitability how many stand in each of {@link #BANDS} equal bands, from the least suitable
     */
    public record Tally(long accepted, double meanSuitability, List<Long> bySuitability) {
        public static final int BANDS = 10;

        public Tally {
            bySuitability = List.copyOf(bySuitability);
        }

        private Tally plus(Tally other) {
            long both = accepted + other.accepted;
            double sum = accepted * meanSuitability + other.accepted * other.meanSuitability;
            Long[] bands = new Long[BANDS];
            Arrays.setAll(bands, band -> bySuitability.get(band) + other.bySuitability.get(band));
            return new Tally(both, both == 0 ? 0 : sum / both, List.of(bands));
        }
    }

    /** The account of two forests, or of two regions, together. */
    public Account plus(Account other) {
        Map<Rejection, Long> causes = new EnumMap<>(Rejection.class);
        causes.putAll(rejected);
        other.rejected.forEach((cause, count) -> causes.merge(cause, count, Long::sum));
        Map<String, Tally> tallies = new TreeMap<>(species);
        other.species.forEach((id, tally) -> tallies.merge(id, tally, Tally::plus));
        return new Account(
                accepted + other.accepted,
                candidates + other.candidates,
                causes,
                tallies,
                target + other.target,
                placementShortfall + other.placementShortfall,
                haloCandidates + other.haloCandidates,
                habitatSamples + other.habitatSamples);
    }
}
