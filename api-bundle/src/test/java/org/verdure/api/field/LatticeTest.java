package org.verdure.api.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.verdure.api.math.Curves;

class LatticeTest {
    private final Lattice lattice = new Lattice(747_375, -4_309_155, 5, 3, 9, 7);

    private float[] values(ScalarField ofColumnAndRow) {
        float[] values = new float[lattice.size()];
        for (int row = 0; row < 7; row++) {
            for (int column = 0; column < 9; column++) {
                values[row * 9 + column] = (float) ofColumnAndRow.at(column, row);
            }
        }
        return values;
    }

    @Test
    void everyFilterKeepsAPlaneRightUpToTheEdgeAndHoldsItBeyond() {
        float[] plane = values((column, row) -> 2 * column - 3 * row);
        for (double column = -1; column < 10; column += 0.37) {
            double expected = 2 * Curves.clamp(column, 0, 8) - 3 * 0.4;
            assertThat(lattice.linear(plane, lattice.x(column), lattice.z(0.4))).isCloseTo(expected, within(1e-8));
            assertThat(lattice.cubic(plane, lattice.x(column), lattice.z(0.4))).isCloseTo(expected, within(1e-8));
            assertThat(lattice.spline(plane, lattice.x(column), lattice.z(0.4))).isCloseTo(expected, within(1e-8));
        }
    }

    @Test
    void theCubicKeepsAParabolaAndTheSplineRoundsASpike() {
        float[] bowl = values((column, row) -> column * column + row * row);
        assertThat(lattice.cubic(bowl, lattice.x(3.3), lattice.z(2.5))).isCloseTo(3.3 * 3.3 + 6.25, within(1e-7));
        float[] spike = values((column, row) -> column == 4 && row == 3 ? 9 : 0);
        assertThat(lattice.cubic(spike, lattice.x(4), lattice.z(3))).isEqualTo(9);
        assertThat(lattice.spline(spike, lattice.x(4), lattice.z(3))).isCloseTo(4, within(1e-9));
    }
}
