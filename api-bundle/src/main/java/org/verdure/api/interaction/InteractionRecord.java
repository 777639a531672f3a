package org.verdure.api.interaction;

import org.verdure.api.physics.PhysicsContext;
import org.verdure.api.physics.PhysicsTimeInterval;

/**
 * One contact that a host's solver has resolved. Nothing is checked until it is submitted, so that a bad record costs
 * only itself.
 *
 * @param order among records that are equally overdue, lower ones go first when a step overflows
 * @param reactionGroup two-way reactions are summed by source and group, such as one for each rigid body
 */
public record InteractionRecord(
        Key key,
        Target target,
        PhysicsContext context,
        PhysicsTimeInterval interval,
        Footprint footprint,
        Payload payload,
        int order,
        int reactionGroup) {

    /** A record in the world's frame, of no special order or group. */
    public InteractionRecord(
            Key key, Target target, PhysicsTimeInterval interval, Footprint footprint, Payload payload) {
        this(key, target, PhysicsContext.WORLD, interval, footprint, payload, 0, 0);
    }

    /**
     * What makes a record apply exactly once.
     *
     * @param sequence counted from 0 by each source
     */
    public record Key(String source, long sequence) {}

    /** What the contact touches. */
    public enum Target {
        /** Grass and shrubs, which bend away and are pressed down. */
        LOW_PLANTS,
        /** The nearest stem in or beside the footprint, which shakes. */
        TREE
    }
}
