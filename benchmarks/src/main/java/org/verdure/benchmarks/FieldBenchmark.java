package org.verdure.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.verdure.api.Workers;
import org.verdure.api.field.Channel;
import org.verdure.api.field.Climate;
import org.verdure.api.field.FieldSource;
import org.verdure.api.field.Fields;
import org.verdure.api.field.Landscape;
import org.verdure.api.field.Lattice;
import org.verdure.api.field.ScalarField;
import org.verdure.api.math.Noise;
import org.verdure.api.math.Region;
import org.verdure.fields.internal.derive.Deriver;
import org.verdure.fields.internal.land.Island;

/** Deriving every field from a height map on two threads, updating it after an edit, and sampling it. */
@Fork(value = 1, jvmArgsAppend = "-Xmx4g")
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 3)
public class FieldBenchmark {
    private static final Climate CLIMATE = new Climate(250, 1);
    private static final int SAMPLES_ACROSS = 700;

    private record Heights(
            Region extent, Optional<Lattice> lattice, ScalarField field, Landscape landscape, boolean isOverride)
            implements FieldSource {
        @Override
        public Map<Channel, ScalarField> channels() {
            return Map.of(Channel.HEIGHT, field);
        }

        @Override
        public boolean isThreadSafe() {
            return true;
        }
    }

    /** A coast of fractal hills on 10 m cells, full of pits, with a sea, lakes and rivers to find. */
    @State(Scope.Benchmark)
    public static class HeightMap {
        @Param({"1295", "4096"})
        public int side;

        final Workers workers = new Workers(ForkJoinPool.commonPool(), 2);
        final List<FieldSource> sources = new ArrayList<>();

        @Setup
        public void make() {
            Lattice lattice = new Lattice(0, 0, 10, 10, side, side);
            float[] metres = new float[lattice.size()];
            workers.forEach(side, row -> {
                for (int column = 0; column < side; column++) {
                    double hills = 1500 * Noise.fractal(3, column / 500.0, row / 500.0, 7);
                    metres[row * side + column] = (float) Math.max(0, hills - 900 + 1000.0 * column / side);
                }
            });
            Landscape landscape = Landscape.DRY.withShelvedSea(0).withLakes().withRivers(100);
            sources.add(new Heights(
                    lattice.cells(), Optional.of(lattice), (x, z) -> lattice.cubic(metres, x, z), landscape, false));
        }
    }

    /** The height map's fields, and a mound 100 m across to put on them. */
    @State(Scope.Benchmark)
    public static class Edit {
        final List<Fields> before = new ArrayList<>();
        final List<FieldSource> sources = new ArrayList<>();

        @Setup
        public void derive(HeightMap map) {
            Fields fields = new Deriver().derive(map.sources, List.of(), CLIMATE, map.workers);
            Region mound = Region.around(7.5 * map.side, 5.0 * map.side, 50);
            double top = fields.heightAt(mound.centreX(), mound.centreZ()) + 20;
            before.add(fields);
            sources.add(new Heights(mound, Optional.empty(), (x, z) -> top, Landscape.DRY, true));
            sources.addAll(map.sources);
        }
    }

    /** One channel of the island. */
    @State(Scope.Benchmark)
    public static class Sampled {
        @Param({"HEIGHT", "WATER_DEPTH", "MOISTURE", "COMMUNITY", "BIOME"})
        public Channel channel = Channel.HEIGHT;

        final Fields island = deriveIsland();
    }

    private static Fields deriveIsland() {
        Workers workers = new Workers(ForkJoinPool.commonPool(), 2);
        return new Deriver().derive(List.of(new Island(Island.Settings.DEFAULT)), List.of(), CLIMATE, workers);
    }

    @Benchmark
    public Fields derive(HeightMap map) {
        return new Deriver().derive(map.sources, List.of(), CLIMATE, map.workers);
    }

    @Benchmark
    public Fields update(HeightMap map, Edit edit) {
        return new Deriver().update(edit.before.get(0), edit.sources, List.of(), CLIMATE, map.workers);
    }

    @Benchmark
    @Fork(3)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public Fields coldIsland() {
        return deriveIsland();
    }

    @Benchmark
    @Warmup(iterations = 10)
    @OperationsPerInvocation(SAMPLES_ACROSS * SAMPLES_ACROSS)
    @OutputTimeUnit(TimeUnit.NANOSECONDS)
    public double sample(Sampled sampled) {
        ScalarField field = sampled.island.channel(sampled.channel).orElseThrow();
        double sum = 0;
        for (int row = 0; row < SAMPLES_ACROSS; row++) {
            for (int column = 0; column < SAMPLES_ACROSS; column++) {
                sum += field.at(2 * column - SAMPLES_ACROSS, 2 * row - SAMPLES_ACROSS);
            }
        }
        return sum;
    }
}
