package org.verdure.api.interaction;

import java.util.List;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;
import org.verdure.api.physics.PhysicsInstant;
import org.verdure.api.physics.PhysicsTimeInterval;

/** A game's character or vehicle, which leaves a trail. Tell it where it is each frame. Not thread-safe. */
public final class Walker {
    /** Anything faster has been teleported, and leaves no trail between. */
    private static final double TOP_METRES_PER_SECOND = 120;

    private final Interactions interactions;
    private final String name;
    private final Body body;
    private final Vector2d heading = new Vector2d(0, -1);
    private Vector2d position = new Vector2d();
    private @Nullable PhysicsInstant last;

    /** A person. The name must be unlike that of any other source. */
    public Walker(Interactions interactions, String name) {
        this(interactions, name, Body.PERSON);
    }

    public Walker(Interactions interactions, String name, Body body) {
        this.interactions = interactions;
        this.name = name;
        this.body = body;
    }

    /** Presses the ground since the last call. Call it before advancing the scene to {@code seconds}. */
    public InteractionBatchLedger moveTo(double x, double z, double seconds) {
        PhysicsInstant now = PhysicsInstant.ofSeconds(seconds);
        PhysicsTimeInterval interval = new PhysicsTimeInterval(last == null ? now : last, now);
        Vector2d to = new Vector2d(x, z);
        double metres = position.distance(to);
        boolean walked = metres <= Math.min(TOP_METRES_PER_SECOND * interval.seconds(), Footprint.MAX_LENGTH_METRES);
        if (walked && metres > 0) {
            to.sub(position, heading).div(metres);
        }
        InteractionRecord.Key key = new InteractionRecord.Key(name, interactions.nextSequence(name));
        List<InteractionRecord> records =
                interval.isEmpty() ? List.of() : body.crossing(key, interval, walked ? position : to, to, heading);
        position = to;
        last = now;
        return interactions.submit(SurfaceExchange.oneWay(records));
    }
}
