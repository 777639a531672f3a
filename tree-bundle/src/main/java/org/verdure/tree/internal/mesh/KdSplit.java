package org.verdure.tree.internal.mesh;

import java.util.Arrays;

/** Cuts points into compact groups of nearly equal weight, by splitting each box across its longest side. */
public final class KdSplit {
    /** Receives one group: the points {@code order[from]} up to {@code order[to]}. */
    public interface Group {
        void accept(int[] order, int from, int to);
    }

    private final float[] points;
    private final int[] weights;
    private final int[] order;
    /** A coordinate, as a whole number in the same order, above its point's index, which breaks ties. */
    private final long[] keys;

    /** {@code points} has x, y and z for each weight. */
    public KdSplit(float[] points, int[] weights) {
        this.points = points;
        this.weights = weights;
        order = new int[weights.length];
        keys = new long[weights.length];
        Arrays.setAll(order, index -> index);
    }

    /** Splits a range of the order, at first {@code 0} to the number of points, into at most {@code groups}. */
    public void split(int from, int to, int groups, Group group) {
        if (groups <= 1 || to - from <= 1) {
            group.accept(order, from, to);
            return;
        }
        long total = 0;
        for (int at = from; at < to; at++) {
            total += weights[order[at]];
        }
        int lower = groups / 2;
        int cut = select(from, to, longestAxis(from, to), (total * lower + groups / 2) / groups);
        cut = Math.max(from + 1, Math.min(to - 1, cut));
        split(from, cut, lower, group);
        split(cut, to, groups - lower, group);
    }

    private int longestAxis(int from, int to) {
        int longest = 0;
        float most = -1;
        // A sample is enough to tell which way a large box is longest.
        int stride = 1 + (to - from) / 48;
        for (int axis = 0; axis < 3; axis++) {
            float min = Float.MAX_VALUE;
            float max = -Float.MAX_VALUE;
            for (int at = from; at < to; at += stride) {
                float value = points[3 * order[at] + axis];
                min = value < min ? value : min;
                max = value > max ? value : max;
            }
            if (max - min > most) {
                most = max - min;
                longest = axis;
            }
        }
        return longest;
    }

    /** Quickselect by weight: returns the place before which lie the lowest points that weigh at most {@code wanted}. */
    private int select(int from, int to, int axis, long wanted) {
        for (int at = from; at < to; at++) {
            int bits = Float.floatToRawIntBits(points[3 * order[at] + axis]);
            keys[at] = (long) ((bits ^ (bits >> 31 & Integer.MAX_VALUE)) >> 1) << 32 | order[at];
        }
        int low = from;
        int high = to;
        long remaining = wanted;
        while (high > low) {
            int split = partition(low, high);
            long weight = 0;
            for (int at = low; at <= split; at++) {
                weight += weights[(int) keys[at]];
            }
            if (weight > remaining) {
                high = split;
            } else {
                remaining -= weight;
                low = split + 1;
            }
        }
        for (int at = from; at < to; at++) {
            order[at] = (int) keys[at];
        }
        return low;
    }

    /** Moves the keys that are less than the middle one before it, with no branch to foresee, and returns its place. */
    private int partition(int low, int high) {
        long pivot = keys[(low + high) >>> 1];
        keys[(low + high) >>> 1] = keys[high - 1];
        int split = low;
        for (int at = low; at < high - 1; at++) {
            long key = keys[at];
            keys[at] = keys[split];
            keys[split] = key;
            split += (int) ((key - pivot) >>> 63);
        }
        keys[high - 1] = keys[split];
        keys[split] = pivot;
        return split;
    }
}
