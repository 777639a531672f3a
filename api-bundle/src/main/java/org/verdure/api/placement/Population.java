package org.verdure.api.placement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;
import org.verdure.api.Workers;
import org.verdure.api.math.Region;

/** The plants of one forest, worked out on demand. Immutable and thread-safe. */
@ProviderType
public interface Population {
    /** Streams the plants whose stems lie in {@code region}, in order of ID, calling {@code sink} on this thread. */
    Account forEach(Region region, Workers workers, Consumer<Plant> sink);

    /** About how many plants {@link #forEach} would give. Quick at any size. */
    long estimateCount(Region region);

    /** The expected share of sky that crowns hide here, 0 to 1. Smooth, and as quick as sampling a field. */
    double canopyAt(double x, double z);

    /** What was assumed, substituted or left out, with the setting that changes it: a line each, for users. */
    default List<String> notes() {
        return List.of();
    }

    /** The plants whose stems lie in {@code region}, in order of ID. */
    default List<Plant> plantsIn(Region region) {
        List<Plant> plants = new ArrayList<>();
        forEach(region, Workers.CALLER, plants::add);
        return plants;
    }
}
