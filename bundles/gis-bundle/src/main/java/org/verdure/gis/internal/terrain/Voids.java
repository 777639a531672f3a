package org.verdure.gis.internal.terrain;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import org.verdure.api.field.Lattice;
import org.verdure.api.field.Site;
import org.verdure.gis.internal.raster.Raster;

/**
 * The cells with no data. Gaps are bridged smoothly and planted like any ground. A broad blank margin is not surveyed
 * ground at all: it is sea where the data stops at a shore, and is otherwise left unplanted.
 */
final class Voids {
    private static final double MARGIN_SHARE = 0.005;
    private static final float SHORE_METRES = 5;
    private static final int RELAXATIONS = 6;

    private final Raster raster;
    private final int count;
    private final BitSet margin = new BitSet();
    private int rim;
    private int lowRim;

    Voids(Raster raster, int count) {
        this.raster = raster;
        this.count = count;
        if (count >= MARGIN_SHARE * raster.cells.length) {
            traceMargin();
        }
        if (margin.cardinality() < MARGIN_SHARE * raster.cells.length) {
            margin.clear();
        }
    }

    boolean marginIsShore() {
        return !margin.isEmpty() && 2L * lowRim > rim;
    }

    void fill(SeaLevel sea) {
        if (count == 0) {
            return;
        }
        int blank = margin.cardinality();
        boolean shore = marginIsShore() && sea.level().isPresent();
        float level = (float) sea.level().orElse(0);
        if (shore) {
            margin.stream().forEach(index -> raster.cells[index] = level);
            margin.clear();
        }
        bridge(raster.cells, raster.width, raster.height);
        if (count > blank) {
            raster.notes.add(count - blank + " cells with no data are filled from those around them.");
        }
        if (blank > 0) {
            raster.notes.add("A margin of " + blank + " cells with no data is "
                    + (shore ? "taken to be sea." : "left unplanted."));
        }
    }

    List<Site> margin(Lattice lattice) {
        if (margin.isEmpty()) {
            return List.of();
        }
        return List.of(Site.avoiding(new Site.Footprint() {
            @Override
            public boolean excludes(double x, double z) {
                return margin.get(lattice.nearest(x, z));
            }

            @Override
            public boolean covers(double x, double z) {
                return false;
            }
        }));
    }

    private void traceMargin() {
        int width = raster.width;
        ArrayDeque<Integer> open = new ArrayDeque<>();
        for (int row = 0; row < raster.height; row++) {
            int step = row == 0 || row == raster.height - 1 ? 1 : width - 1;
            for (int index = row * width; index < (row + 1) * width; index += step) {
                if (Float.isNaN(raster.cells[index])) {
                    reach(index, open);
                }
            }
        }
        while (!open.isEmpty()) {
            int index = open.remove();
            reach(index % width > 0 ? index - 1 : index, open);
            reach(index % width < width - 1 ? index + 1 : index, open);
            reach(index >= width ? index - width : index, open);
            reach(index + width < raster.cells.length ? index + width : index, open);
        }
    }

    private void reach(int index, Queue<Integer> open) {
        if (!Float.isNaN(raster.cells[index])) {
            rim++;
            lowRim += Math.abs(raster.cells[index]) <= SHORE_METRES ? 1 : 0;
        } else if (!margin.get(index)) {
            margin.set(index);
            open.add(index);
        }
    }

    /** Stretches a membrane over the gaps: first over a copy of half the size, then relaxing from that guess. */
    private static void bridge(float[] cells, int width, int height) {
        BitSet gaps = new BitSet(cells.length);
        for (int index = 0; index < cells.length; index++) {
            if (Float.isNaN(cells[index])) {
                gaps.set(index);
            }
        }
        if (gaps.isEmpty()) {
            return;
        }
        int halfWidth = (width + 1) / 2;
        float[] coarse = halved(cells, width, height);
        bridge(coarse, halfWidth, (height + 1) / 2);
        gaps.stream().forEach(index -> cells[index] = coarse[index / width / 2 * halfWidth + index % width / 2]);
        for (int pass = 0; pass < RELAXATIONS; pass++) {
            for (int index = gaps.nextSetBit(0); index >= 0; index = gaps.nextSetBit(index + 1)) {
                int column = index % width;
                float across = cells[column > 0 ? index - 1 : index] + cells[column < width - 1 ? index + 1 : index];
                float down = cells[index >= width ? index - width : index]
                        + cells[index + width < cells.length ? index + width : index];
                cells[index] = (across + down) / 4;
            }
        }
    }

    private static float[] halved(float[] cells, int width, int height) {
        int halfWidth = (width + 1) / 2;
        float[] means = new float[halfWidth * ((height + 1) / 2)];
        byte[] counts = new byte[means.length];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                if (!Float.isNaN(cells[row * width + column])) {
                    means[row / 2 * halfWidth + column / 2] += cells[row * width + column];
                    counts[row / 2 * halfWidth + column / 2]++;
                }
            }
        }
        for (int index = 0; index < means.length; index++) {
            means[index] = counts[index] == 0 ? Float.NaN : means[index] / counts[index];
        }
        return means;
    }
}
