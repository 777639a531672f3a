package org.verdure.fields.internal.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.verdure.api.Workers;
import org.verdure.api.field.Lattice;
import org.verdure.api.math.Hash;

class GridTest {
    @Property(tries = 20, seed = "1")
    void distancesAreExactOnUnequalCells(@ForAll int seed) {
        Lattice lattice = new Lattice(0, 0, 2, 3, 19, 14);
        IntPredicate isSeed = index -> index == 5 || Hash.unit(seed, index) < 0.02;
        float[] metres = new float[lattice.size()];
        new DistanceTransform(lattice)
                .reseeded(Window.all(lattice), isSeed)
                .measure(
                        Window.all(lattice),
                        Workers.CALLER,
                        (row, run) -> System.arraycopy(run, 0, metres, row * 19, 19));
        for (int index = 0; index < metres.length; index++) {
            int column = index % 19;
            int row = index / 19;
            double nearest = IntStream.range(0, metres.length)
                    .filter(isSeed)
                    .mapToDouble(other -> Math.hypot(2 * (other % 19 - column), 3 * (Math.floorDiv(other, 19) - row)))
                    .min()
                    .orElseThrow();
            assertThat((double) metres[index]).isCloseTo(nearest, within(1e-4));
        }
    }

    @Test
    void quickFunctionsAreCloseToTheExactOnes() {
        for (double value = 1e-4; value < 1e9; value *= 1.07) {
            assertThat(QuickMath.log(value)).isCloseTo(Math.log(value), within(2e-5));
            assertThat(QuickMath.decay(value)).isCloseTo(Math.exp(-value), within(1e-4));
            assertThat(QuickMath.degreesOf(value)).isCloseTo(Math.toDegrees(Math.atan(value)), within(1e-3));
        }
    }
}
