package org.verdure.gis.internal.terrain;

import java.util.Arrays;
import org.verdure.gis.internal.raster.Raster;

/**
 * Undoes the rounding of whole-number heights. A terrace is tilted from its lower edge to its upper one, which restores
 * an even slope of any gentleness, and then lightly blurred. No cell moves by more than the half step that rounding
 * may have moved it.
 */
final class Terraces {
    /** Chamfer distances, in fifths of a cell. */
    private static final int STRAIGHT = 5;

    private static final int DIAGONAL = 7;
    private static final char FAR = 60_000;

    /** A summit or a floor has only one edge, and levels out over about this distance from it. */
    private static final int LEVELLING = 8 * STRAIGHT;

    private static final float NEGLIGIBLE_METRES = 0.03f;

    private Terraces() {}

    /** Cells at sea level stay as they are, so that the sea stays level and no other cell crosses it. */
    static void smooth(Raster raster, float step, float seaLevel) {
        if (step < NEGLIGIBLE_METRES) {
            return;
        }
        int width = raster.width;
        float[] cells = raster.cells;
        char[] toLower = distances(cells, width, -1);
        char[] toHigher = distances(cells, width, 1);
        float[] above = new float[width];
        float[] here = new float[width];
        float[] below = new float[width];
        tilt(cells, 0, toLower, toHigher, step, here);
        for (int row = 0; row < raster.height; row++) {
            boolean inner = row > 0 && row < raster.height - 1;
            if (row < raster.height - 1) {
                tilt(cells, (row + 1) * width, toLower, toHigher, step, below);
            }
            for (int column = 0; column < width; column++) {
                float stored = cells[row * width + column];
                float blurred = inner
                        ? (across(above, column) + across(below, column)) / 4 + across(here, column) / 2
                        : across(here, column);
                if (Math.abs(stored - seaLevel) > step / 2) {
                    cells[row * width + column] =
                            Math.max(stored - 0.48f * step, Math.min(stored + 0.48f * step, blurred));
                }
            }
            float[] spare = above;
            above = here;
            here = below;
            below = spare;
        }
    }

    private static float across(float[] row, int column) {
        return column == 0 || column == row.length - 1
                ? row[column]
                : (row[column - 1] + row[column + 1]) / 4 + row[column] / 2;
    }

    private static void tilt(float[] cells, int start, char[] toLower, char[] toHigher, float step, float[] dest) {
        for (int column = 0; column < dest.length; column++) {
            int lower = toLower[start + column];
            int higher = toHigher[start + column];
            float fromLower = lower == FAR ? Math.max(LEVELLING, higher) : lower + STRAIGHT / 2f;
            float fromHigher = higher == FAR ? Math.max(LEVELLING, lower) : higher + STRAIGHT / 2f;
            dest[column] = cells[start + column] + step * (fromLower / (fromLower + fromHigher) - 0.5f);
        }
    }

    /** The distance from each cell, within its terrace, to one that borders higher (sign 1) or lower (-1) ground. */
    private static char[] distances(float[] cells, int width, int sign) {
        char[] distances = new char[cells.length];
        Arrays.fill(distances, FAR);
        int height = cells.length / width;
        for (int way = 1; way >= -1; way -= 2) {
            for (int taken = 0; taken < height; taken++) {
                sweep(cells, distances, (way > 0 ? taken : height - 1 - taken) * width, width, way, sign, taken > 0);
            }
        }
        return distances;
    }

    private static void sweep(
            float[] cells, char[] distances, int start, int width, int way, int sign, boolean hasRowBehind) {
        for (int taken = 0; taken < width; taken++) {
            int index = start + (way > 0 ? taken : width - 1 - taken);
            int best = distances[index];
            if (taken > 0) {
                best = Math.min(best, through(cells, distances, index, index - way, sign, STRAIGHT));
            }
            if (hasRowBehind && best > 0) {
                int behind = index - way * width;
                best = Math.min(best, through(cells, distances, index, behind, sign, STRAIGHT));
                if (best > DIAGONAL && taken > 0 && taken < width - 1) {
                    best = Math.min(best, through(cells, distances, index, behind - 1, sign, DIAGONAL));
                    best = Math.min(best, through(cells, distances, index, behind + 1, sign, DIAGONAL));
                }
            }
            distances[index] = (char) best;
        }
    }

    private static int through(float[] cells, char[] distances, int index, int neighbour, int sign, int cost) {
        float rise = (cells[neighbour] - cells[index]) * (float) sign;
        return rise > 0 ? cost - STRAIGHT : rise == 0 ? distances[neighbour] + cost : FAR;
    }
}
