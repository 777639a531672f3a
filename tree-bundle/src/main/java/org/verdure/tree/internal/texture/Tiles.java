package org.verdure.tree.internal.texture;

import static org.verdure.tree.internal.texture.Canvas.SIZE;

import org.joml.Vector2f;
import org.verdure.api.math.Hash;

/** Patterns that repeat at a texture's edges, one value a texel. */
final class Tiles {
    private Tiles() {}

    /** Value noise about 0, mostly within a half either way, with this many waves across and down its first octave. */
    static float[] noise(int seed, int across, int down, int octaves) {
        float[] sum = new float[SIZE * SIZE];
        for (int octave = 0; octave < octaves; octave++) {
            addOctave(sum, Hash.of(seed, octave), across << octave, down << octave, (float)
                    (0.7 * Math.pow(0.6, octave)));
        }
        return sum;
    }

    /**
     * A mosaic of irregular plates.
     *
     * @param inset how far a texel is from the nearest crack, in half widths of a plate
     * @param trait a number from 0 to 1 for each plate
     */
    record Plates(float[] inset, float[] trait) {}

    /** Voronoi cells, their edges pushed about by {@code warp} times {@code strength} plates. */
    static Plates plates(int seed, int across, int down, float[] warp, float strength) {
        float[] sites = new float[across * down * 3];
        for (int index = 0; index < sites.length; index++) {
            sites[index] = Hash.unit(seed, index);
        }
        Plates plates = new Plates(new float[SIZE * SIZE], new float[SIZE * SIZE]);
        for (int texel = 0; texel < SIZE * SIZE; texel++) {
            int row = texel / SIZE;
            // The far half of the same noise serves as a second, unrelated one.
            float u = across * (1 + (float) (texel % SIZE) / SIZE) + strength * warp[texel];
            float v =
                    down * (1 + (float) row / SIZE) + strength * 0.5f * warp[(texel + SIZE * SIZE / 2) % (SIZE * SIZE)];
            nearestSites(sites, across, down, u, v, plates, texel);
        }
        return plates;
    }

    private static void nearestSites(float[] sites, int across, int down, float u, float v, Plates plates, int texel) {
        float nearest = 9;
        float second = 9;
        float nearestU = 0;
        float nearestV = 0;
        float secondU = 0;
        float secondV = 0;
        int firstColumn = ((int) u - 1) % across;
        int row = ((int) v - 1) % down;
        for (int j = -1; j <= 1; j++, row = row + 1 == down ? 0 : row + 1) {
            int column = firstColumn;
            for (int i = -1; i <= 1; i++, column = column + 1 == across ? 0 : column + 1) {
                int site = (row * across + column) * 3;
                float du = (int) u + i + sites[site] - u;
                float dv = (int) v + j + sites[site + 1] - v;
                float squared = du * du + dv * dv;
                if (squared < nearest) {
                    second = nearest;
                    secondU = nearestU;
                    secondV = nearestV;
                    nearest = squared;
                    nearestU = du;
                    nearestV = dv;
                    plates.trait()[texel] = sites[site + 2];
                } else if (squared < second) {
                    second = squared;
                    secondU = du;
                    secondV = dv;
                }
            }
        }
        plates.inset()[texel] = (second - nearest)
                / (Vector2f.length(secondU - nearestU, (secondV - nearestV) * down / across) + 0.05f);
    }

    private static void addOctave(float[] sum, int seed, int across, int down, float weight) {
        float[][] rows = new float[down][SIZE];
        for (int row = 0; row < down; row++) {
            stretchRow(rows[row], Hash.of(seed, row), across, weight);
        }
        for (int y = 0; y < SIZE; y++) {
            float[] upper = rows[y * down / SIZE];
            float[] lower = rows[(y * down / SIZE + 1) % down];
            float blend = ease(y * down);
            for (int x = 0; x < SIZE; x++) {
                sum[y * SIZE + x] += upper[x] + (lower[x] - upper[x]) * blend;
            }
        }
    }

    private static void stretchRow(float[] row, int seed, int across, float weight) {
        float[] knots = new float[across + 1];
        for (int knot = 0; knot <= across; knot++) {
            knots[knot] = weight * (Hash.unit(seed, knot % across) - 0.5f);
        }
        for (int x = 0; x < SIZE; x++) {
            int knot = x * across / SIZE;
            row[x] = knots[knot] + (knots[knot + 1] - knots[knot]) * ease(x * across);
        }
    }

    private static float ease(int scaled) {
        float t = (float) (scaled % SIZE) / SIZE;
        return t * t * (3 - 2 * t);
    }
}
