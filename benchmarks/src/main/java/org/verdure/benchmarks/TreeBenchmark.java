package org.verdure.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.verdure.api.Workers;
import org.verdure.api.species.Age;
import org.verdure.api.species.Season;
import org.verdure.api.tree.Specimen;
import org.verdure.api.tree.TreeAsset;
import org.verdure.api.tree.TreeModel;
import org.verdure.species.internal.Library;
import org.verdure.tree.internal.Grower;

/** Growing trees on one thread, with their materials already painted. {@code peers/ez-tree.mjs} times the peer. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@State(Scope.Benchmark)
public class TreeBenchmark {
    private final Library library = new Library();
    private final Grower grower = new Grower();
    private final Specimen ash = new Specimen(library.named("ash-medium"), 0, Age.MATURE, Season.SUMMER, 1, 1);

    /** The species of {@link #forestAsset}. */
    @State(Scope.Benchmark)
    public static class Subject {
        @Param({"oak", "birch", "conifer"})
        public String species = "";
    }

    /** The peer's 20,000 triangles, with sky occlusion and wind weights besides. */
    @Benchmark
    public TreeModel ashMedium() {
        return grower.grow(ash);
    }

    /** All that a forest needs of one prototype: five levels, their clusters and the impostor. */
    @Benchmark
    public TreeAsset forestAsset(Subject subject) {
        return grower.prepare(
                grower.grow(library.named(subject.species), 0, Age.MATURE, Season.SUMMER), Workers.CALLER);
    }
}
