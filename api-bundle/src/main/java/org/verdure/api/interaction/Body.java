package org.verdure.api.interaction;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2dc;
import org.verdure.api.Require;
import org.verdure.api.physics.PhysicsTimeInterval;

/**
 * Something that moves over the ground on one track, as a walker does, or on two, as a vehicle does.
 *
 * @param trackWidthMetres of each track
 * @param gaugeMetres between the centres of two tracks, or 0 for one
 */
public record Body(double kilograms, double trackWidthMetres, double gaugeMetres) {
    public static final Body PERSON = new Body(75, 0.5, 0);
    public static final Body VEHICLE = new Body(1800, 0.3, 1.6);

    /** The share of its weight with which a moving body combs plants forwards: enough to outdo the spread at its heel. */
    private static final double COMBING = 0.9;

    public Body {
        Require.within("kilograms", kilograms, 0.001, 1e6);
        Require.within("trackWidthMetres", trackWidthMetres, 0, 2 * Footprint.MAX_RADIUS_METRES);
        Require.within("gaugeMetres", gaugeMetres, 0, 20);
    }

    public int tracks() {
        return gaugeMetres > 0 ? 2 : 1;
    }

    /**
     * One record for each track, with sequences that count on from {@code first}.
     *
     * @param from world x and z
     * @param to world x and z
     * @param heading a unit vector along x and z, which a body keeps when it stands still
     */
    public List<InteractionRecord> crossing(
            InteractionRecord.Key first,
            PhysicsTimeInterval interval,
            Vector2dc from,
            Vector2dc to,
            Vector2dc heading) {
        double weight = Payload.Force.weightOf(kilograms / tracks()).y();
        double comb = from.distanceSquared(to) > 0 ? -COMBING * weight : 0;
        Payload force = new Payload.Force(comb * heading.x(), weight, comb * heading.y());
        List<InteractionRecord> records = new ArrayList<>(tracks());
        for (int track = 0; track < tracks(); track++) {
            double asideX = (track - 0.5) * gaugeMetres * -heading.y();
            double asideZ = (track - 0.5) * gaugeMetres * heading.x();
            records.add(new InteractionRecord(
                    new InteractionRecord.Key(first.source(), first.sequence() + track),
                    InteractionRecord.Target.LOW_PLANTS,
                    interval,
                    Footprint.strip(
                            from.x() + asideX,
                            from.y() + asideZ,
                            to.x() + asideX,
                            to.y() + asideZ,
                            trackWidthMetres / 2),
                    force));
        }
        return records;
    }
}
