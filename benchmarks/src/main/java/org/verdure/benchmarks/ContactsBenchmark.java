package org.verdure.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.verdure.api.interaction.Footprint;
import org.verdure.api.interaction.InteractionRecord;
import org.verdure.api.interaction.Payload;
import org.verdure.api.interaction.SurfaceExchange;
import org.verdure.api.interaction.TouchField;
import org.verdure.api.math.Hash;
import org.verdure.api.physics.PhysicsTimeInterval;
import org.verdure.interaction.internal.ContactSettings;
import org.verdure.interaction.internal.Contacts;

/** One step of a crowd's footfalls, scattered anew over 60 m square: from submitting them to the published touch field. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class ContactsBenchmark {
    private static final Vector3dc FOCUS = new Vector3d();
    private static final int FEET_PER_SOURCE = 2;

    @Param({"1000", "10000"})
    public int contacts;

    private final Contacts solver = new Contacts(ContactSettings.DEFAULT);
    private final List<String> sources = new ArrayList<>();
    private SurfaceExchange batch = SurfaceExchange.oneWay(List.of());
    private int tick = -1;

    @Setup(Level.Invocation)
    public void resolveContacts() {
        tick++;
        while (sources.size() * FEET_PER_SOURCE < contacts) {
            sources.add("walker " + sources.size());
        }
        PhysicsTimeInterval step = PhysicsTimeInterval.ofTick(tick);
        List<InteractionRecord> records = new ArrayList<>(contacts);
        for (int foot = 0; foot < contacts; foot++) {
            int hash = Hash.of(tick, foot);
            records.add(new InteractionRecord(
                    new InteractionRecord.Key(
                            sources.get(foot / FEET_PER_SOURCE),
                            (long) tick * FEET_PER_SOURCE + foot % FEET_PER_SOURCE),
                    InteractionRecord.Target.LOW_PLANTS,
                    step,
                    Footprint.disc(60 * Hash.unit(hash, 0) - 30, 60 * Hash.unit(hash, 1) - 30, 0.12),
                    new Payload.Force(40, -370, 10)));
        }
        batch = SurfaceExchange.oneWay(records);
    }

    @Benchmark
    public TouchField ingest() {
        solver.submit(batch);
        solver.step(tick, FOCUS);
        return solver.touchAround(FOCUS);
    }
}
