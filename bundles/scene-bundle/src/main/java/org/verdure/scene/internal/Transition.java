package org.verdure.scene.internal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.verdure.api.render.Quality;
import org.verdure.api.scene.QualityTransition;

/** The scene's side of a {@link QualityTransition}. */
final class Transition implements QualityTransition {
    private final Quality quality;
    private volatile Phase phase = Phase.REQUESTED;
    private volatile @Nullable String failure;

    Transition(Quality quality) {
        this.quality = quality;
    }

    void commit(Leases leases) {
        phase = Phase.COMMITTED;
        leases.retire(() -> phase = Phase.RETIRED);
    }

    void fail(String reason) {
        failure = reason;
        phase = Phase.FAILED;
    }

    @Override
    public Quality quality() {
        return quality;
    }

    @Override
    public Phase phase() {
        return phase;
    }

    @Override
    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }
}
