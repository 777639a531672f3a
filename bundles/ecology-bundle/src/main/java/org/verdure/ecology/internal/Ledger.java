package org.verdure.ecology.internal;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.verdure.api.placement.Account;
import org.verdure.api.placement.Rejection;

/** The running account of one chunk. For one thread. */
final class Ledger {
    long candidates;
    long haloCandidates;
    long habitatSamples;
    double target;
    double unreachable;

    private long accepted;
    private final long[] rejected = new long[Rejection.values().length];

    /** Count and total suitability. */
    private final Map<String, double[]> species = new HashMap<>();

    void reject(Rejection cause) {
        rejected[cause.ordinal()]++;
    }

    void accept(String id, double suitability) {
        accepted++;
        double[] tally = species.computeIfAbsent(id, key -> new double[2]);
        tally[0]++;
        tally[1] += suitability;
    }

    Account close() {
        Map<Rejection, Long> causes = new EnumMap<>(Rejection.class);
        for (Rejection cause : Rejection.values()) {
            if (rejected[cause.ordinal()] > 0) {
                causes.put(cause, rejected[cause.ordinal()]);
            }
        }
        Map<String, Account.Tally> tallies = new HashMap<>();
        species.forEach((id, tally) -> tallies.put(id, new Account.Tally((long) tally[0], tally[1] / tally[0])));
        return new Account(
                accepted, candidates, causes, tallies, target, Math.round(unreachable), haloCandidates, habitatSamples);
    }
}
