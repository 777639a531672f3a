package org.verdure.api.interaction;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Takes a host's contacts into one scene. Thread-safe. Records wait for the step that their interval overlaps, so submit
 * them before advancing the scene past it. {@link Walker} is the easy way in for things that move.
 */
@ProviderType
public interface Interactions {
    InteractionBatchLedger submit(SurfaceExchange exchange);

    /** Submits one one-way record that begins with the next step, under the source's next key. */
    InteractionBatchLedger submitNow(
            String source, InteractionRecord.Target target, Footprint footprint, Payload payload, double seconds);

    /** A source's cursor: one more than the highest sequence that it has used. */
    long nextSequence(String source);

    /** Hands over the reactions that two-way records have earned since the last call. */
    List<Reaction> drainReactions();

    ImpulseAccount account();

    /** Rests a weight on the ground for a while. */
    default InteractionBatchLedger press(double x, double z, double radiusMetres, double kilograms, double seconds) {
        return submitNow(
                "press",
                InteractionRecord.Target.LOW_PLANTS,
                Footprint.disc(x, z, radiusMetres),
                Payload.Force.weightOf(kilograms),
                seconds);
    }

    /** Strikes the tree that stands at (x, z), at chest height. */
    default InteractionBatchLedger strike(double x, double z, double newtonSecondsX, double newtonSecondsZ) {
        return submitNow(
                "strike",
                InteractionRecord.Target.TREE,
                Footprint.point(x, z).raisedTo(1.3),
                new Payload.Impulse(newtonSecondsX, 0, newtonSecondsZ),
                1);
    }
}
