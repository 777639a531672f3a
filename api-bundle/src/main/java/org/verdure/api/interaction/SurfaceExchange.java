package org.verdure.api.interaction;

import java.util.List;

/** A batch of records. Their order does not matter. */
public record SurfaceExchange(Mode mode, List<InteractionRecord> records) {
    public SurfaceExchange {
        records = List.copyOf(records);
    }

    public static SurfaceExchange oneWay(List<InteractionRecord> records) {
        return new SurfaceExchange(Mode.ONE_WAY, records);
    }

    public static SurfaceExchange twoWay(List<InteractionRecord> records) {
        return new SurfaceExchange(Mode.TWO_WAY, records);
    }

    /** Whether plants push back. */
    public enum Mode {
        ONE_WAY,
        /** Whatever is applied comes back negated from {@link Interactions#drainReactions}. */
        TWO_WAY
    }
}
