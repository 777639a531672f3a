package org.verdure.benchmarks;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.verdure.api.PortableObject;
import org.verdure.api.Workers;
import org.verdure.api.field.Climate;
import org.verdure.api.field.Fields;
import org.verdure.api.math.Region;
import org.verdure.api.placement.PlacementSettings;
import org.verdure.api.scene.LayerStep;
import org.verdure.api.scene.World;
import org.verdure.api.species.Season;
import org.verdure.api.species.Species;
import org.verdure.api.tree.TreeContent;
import org.verdure.ecology.internal.EcologyPlacer;
import org.verdure.fields.internal.derive.Deriver;
import org.verdure.fields.internal.land.Highlands;
import org.verdure.species.internal.Library;
import org.verdure.tree.forest.Forest;
import org.verdure.tree.forest.ForestOptions;
import org.verdure.tree.internal.Grower;

/** Placing trees with full ecology on the ready fields of {@code highlands}, and updating the forest of a million. */
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 5, time = 2)
public class PlacementBenchmark {
    private static Fields highlands() {
        return new Deriver()
                .derive(
                        List.of(new Highlands(Highlands.Settings.DEFAULT)),
                        List.of(),
                        new Climate(270, 0),
                        Workers.CALLER);
    }

    /** The terrain, and how much of it to plant on how many threads. */
    @State(Scope.Benchmark)
    public static class Ground {
        @Param({"1", "2"})
        public int threads;

        @Param({"0.1", "1"})
        public double shareOfTerrain;

        private final List<Species> species = new Library().species();
        private final Fields fields = highlands();
    }

    /** Reported as trees a second. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    public static class Placed {
        public long trees;
    }

    /** A settled forest of a million trees. */
    @State(Scope.Thread)
    public static class Million {
        private final LayerStep step = new LayerStep(new Vector3d(0, 100, 0), 0, false);
        private final Forest forest = new Forest(
                PortableObject.OBJECT_PROTOCOL,
                new EcologyPlacer(),
                new Grower(),
                new World(
                        highlands(), new Library().species(), List.of(), (x, z) -> 0, Season.SUMMER, 0, Workers.CALLER),
                ForestOptions.of(PlacementSettings.builder().count(1_000_000).build()));

        @Setup
        public void settle() {
            forest.update(new LayerStep(step.focus(), 0, true));
        }
    }

    /** Every tree is made whole: species, age, size, pose and exact position. The whole terrain has about a million. */
    @Benchmark
    public void place(Ground ground, Placed placed, Blackhole sink) {
        Workers workers = new Workers(ForkJoinPool.commonPool(), ground.threads);
        Region all = ground.fields.extent();
        Region strip = new Region(all.minX(), all.minZ(), all.minX() + all.width() * ground.shareOfTerrain, all.maxZ());
        PlacementSettings settings = PlacementSettings.builder()
                .densityPerHectare(480)
                .shrubsPerHectare(0)
                .build();
        placed.trees += new EcologyPlacer()
                .place(ground.fields, ground.species, List.of(), settings, workers)
                .forEach(strip, workers, sink::consume)
                .accepted();
    }

    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    @OutputTimeUnit(TimeUnit.NANOSECONDS)
    public TreeContent settledUpdate(Million million) {
        return million.forest.update(million.step);
    }
}
