package org.verdure.benchmarks;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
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
import org.verdure.api.field.Channel;
import org.verdure.api.field.Climate;
import org.verdure.api.field.Fields;
import org.verdure.api.field.ScalarField;
import org.verdure.api.math.Region;
import org.verdure.api.placement.PlacementSettings;
import org.verdure.api.placement.PlantId;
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
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class PlacementBenchmark {
    private static final PlacementSettings TREES = PlacementSettings.builder()
            .densityPerHectare(480)
            .shrubsPerHectare(0)
            .build();
    /** Those that are read at each corner of the cells, besides the height and the water's depth. */
    private static final List<Channel> HABITAT = List.of(
            Channel.BEACH,
            Channel.MOISTURE,
            Channel.SALT,
            Channel.LIGHT,
            Channel.SHELTER,
            Channel.SLOPE,
            Channel.COAST_DISTANCE,
            Channel.COMMUNITY,
            Channel.SUCCESSION,
            Channel.DISTURBANCE,
            Channel.CAVITY,
            Channel.BIOME);
    /** Those that are read at each stem, besides the same two. */
    private static final List<Channel> LIMITS = List.of(Channel.SLOPE, Channel.RUN_UP, Channel.CLIFF, Channel.BIOME);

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

    /** Where the whole terrain's trees stand, and the corners of its cells: x, then z. */
    @State(Scope.Benchmark)
    public static class Points {
        private final Fields fields = highlands();
        private final double[] stems = new EcologyPlacer()
                        .place(fields, new Library().species(), List.of(), TREES, Workers.CALLER)
                        .plantsIn(fields.extent())
                        .stream()
                        .flatMapToDouble(plant -> DoubleStream.of(plant.x(), plant.z()))
                        .toArray();
        private final double[] corners = cornersOf(fields.extent());

        private static double[] cornersOf(Region extent) {
            DoubleStream.Builder corners = DoubleStream.builder();
            PlantId.forEachSquare(
                    extent,
                    PlantId.CELL_METRES,
                    cell -> corners.add(cell.minX()).add(cell.minZ()));
            return corners.build().toArray();
        }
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
        placed.trees += new EcologyPlacer()
                .place(ground.fields, ground.species, List.of(), TREES, workers)
                .forEach(strip, workers, sink::consume)
                .accepted();
    }

    /** The floor under {@link #place}: its reads of the fields alone, as if no candidate failed and no chunk had a halo. */
    @Benchmark
    public double readFields(Points points, Placed placed) {
        placed.trees += points.stems.length / 2;
        return read(points.fields, HABITAT, points.corners) + read(points.fields, LIMITS, points.stems);
    }

    private static double read(Fields fields, List<Channel> channels, double[] points) {
        ScalarField[] present = channels.stream()
                .flatMap(channel -> fields.channel(channel).stream())
                .toArray(ScalarField[]::new);
        double sum = 0;
        for (int next = 0; next < points.length; next += 2) {
            double x = points[next];
            double z = points[next + 1];
            sum += fields.waterDepthAt(x, z, fields.heightAt(x, z));
            for (ScalarField field : present) {
                sum += field.at(x, z);
            }
        }
        return sum;
    }

    @Benchmark
    @Warmup(iterations = 1, time = 1)
    @Measurement(iterations = 3, time = 1)
    @BenchmarkMode(Mode.AverageTime)
    @OutputTimeUnit(TimeUnit.NANOSECONDS)
    public TreeContent settledUpdate(Million million) {
        return million.forest.update(million.step);
    }
}
