package org.verdure.interaction.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.verdure.api.interaction.Footprint;
import org.verdure.api.interaction.Impact;
import org.verdure.api.interaction.InteractionBatchLedger;
import org.verdure.api.interaction.InteractionRecord;
import org.verdure.api.interaction.InteractionRecord.Target;
import org.verdure.api.interaction.Payload;
import org.verdure.api.interaction.SurfaceExchange;
import org.verdure.api.physics.PhysicsInstant;
import org.verdure.api.physics.PhysicsTimeInterval;

/** Records and steps for tests. */
final class Records {
    static final Vector3dc ORIGIN = new Vector3d();

    private Records() {}

    /** A record on a small disc at the origin, with its interval in ticks. */
    static InteractionRecord atOrigin(long sequence, double fromTick, double toTick, Payload payload) {
        return new InteractionRecord(
                new InteractionRecord.Key("test", sequence),
                Target.LOW_PLANTS,
                ticks(fromTick, toTick),
                Footprint.disc(0, 0, 0.3),
                payload);
    }

    static PhysicsTimeInterval ticks(double from, double to) {
        return PhysicsTimeInterval.ofSeconds(
                from / PhysicsInstant.TICKS_PER_SECOND, to / PhysicsInstant.TICKS_PER_SECOND);
    }

    /** Overlapping records of every kind from three sources, all within the first twelve ticks. */
    static List<InteractionRecord> random(Random random, int count) {
        List<InteractionRecord> records = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            double x = 4 * random.nextDouble();
            double z = 4 * random.nextDouble();
            double start = random.nextBoolean() ? random.nextInt(8) : 8 * random.nextDouble();
            Payload payload = switch (random.nextInt(5)) {
                case 0 -> new Payload.Constraint();
                case 1, 2 -> new Payload.Impulse(random.nextGaussian(), -random.nextDouble(), random.nextGaussian());
                default -> new Payload.Force(50 * random.nextGaussian(), -99 * random.nextDouble(), 7);
            };
            records.add(new InteractionRecord(
                    new InteractionRecord.Key("source " + index % 3, index / 3),
                    random.nextInt(6) == 0 ? Target.TREE : Target.LOW_PLANTS,
                    ticks(start, start + 0.1 + 3 * random.nextDouble()),
                    Footprint.strip(x, z, x + random.nextGaussian(), z, 0.5 * random.nextDouble()),
                    payload));
        }
        return records;
    }

    static InteractionBatchLedger submit(Contacts contacts, InteractionRecord... records) {
        return contacts.submit(SurfaceExchange.oneWay(List.of(records)));
    }

    static List<Impact> run(Contacts contacts, long fromTick, long toTick) {
        List<Impact> impacts = new ArrayList<>();
        for (long tick = fromTick; tick < toTick; tick++) {
            impacts.addAll(contacts.step(tick, ORIGIN).impacts());
        }
        return impacts;
    }

    static Vector3d touchAt(Contacts contacts, double x, double z) {
        return contacts.touchAround(ORIGIN).at(x, z, new Vector3d());
    }
}
