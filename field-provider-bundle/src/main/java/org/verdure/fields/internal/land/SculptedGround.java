package org.verdure.fields.internal.land;

import org.verdure.api.field.Lattice;
import org.verdure.api.field.ScalarField;
import org.verdure.api.math.Curves;
import org.verdure.api.math.Noise;

/** A landform baked onto a lattice and read as a spline, with hummocks and crags finer than its cells. */
final class SculptedGround implements ScalarField {
    private static final double HUMMOCK_METRES = 0.2;
    private static final double CRAG_METRES = 2.2;

    private final int seed;
    private final Lattice lattice;
    private final float[] heights;
    private final float[] roughness;

    /** {@code wildness} is 1 for natural ground and 0 for ground worn or graded smooth. */
    SculptedGround(int seed, Lattice lattice, ScalarField landform, Wildness wildness) {
        this.seed = seed;
        this.lattice = lattice;
        int columns = lattice.columns();
        heights = new float[lattice.size()];
        roughness = new float[lattice.size()];
        for (int row = 0; row < lattice.rows(); row++) {
            for (int column = 0; column < columns; column++) {
                heights[row * columns + column] = (float) landform.at(lattice.x(column), lattice.z(row));
            }
        }
        for (int row = 1; row < lattice.rows() - 1; row++) {
            for (int column = 1; column < columns - 1; column++) {
                int index = row * columns + column;
                double east = (heights[index + 1] - heights[index - 1]) / (2 * lattice.cellX());
                double south = (heights[index + columns] - heights[index - columns]) / (2 * lattice.cellZ());
                double craggy = Curves.smoothstep(0.6, 1.6, Math.sqrt(east * east + south * south));
                roughness[index] = (float) (Curves.lerp(HUMMOCK_METRES, CRAG_METRES, craggy)
                        * wildness.at(lattice.x(column), lattice.z(row), heights[index]));
            }
        }
    }

    /** How rough the ground is at a point of a given height, 0 to 1. */
    @FunctionalInterface
    interface Wildness {
        double at(double x, double z, double height);
    }

    @Override
    public double at(double x, double z) {
        double height = lattice.spline(heights, x, z);
        double amplitude = lattice.linear(roughness, x, z);
        if (amplitude == 0) {
            return height;
        }
        double broad = Noise.value(seed, 0.087 * x + 0.05 * z, 0.087 * z - 0.05 * x);
        double fine = Noise.value(seed + 1, 0.11 * x - 0.26 * z, 0.11 * z + 0.26 * x);
        return height + amplitude * (1.45 * broad + 0.55 * fine - 1);
    }
}
