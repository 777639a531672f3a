package org.verdure.fields.internal.water;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntConsumer;
import org.verdure.api.math.Curves;
import org.verdure.api.math.Region;
import org.verdure.fields.internal.water.RiverNodes.Node;

/**
 * The straight pieces of river that reshape one square of ground, listed by the buckets that they reach. Places are metres
 * east and south of the lattice's origin. It is filled once, and then only read.
 */
final class RiverTile {
    /** How far from the water's edge the ground is reshaped. */
    static final double BANK_METRES = 5;

    static final double REACH_METRES = BANK_METRES + RiverNodes.MAX_HALF_WIDTH_METRES;

    /** A side has two to this power of buckets. */
    static final int BUCKET_BITS = 5;

    static final int BUCKETS = 1 << BUCKET_BITS;

    /** Each end of a segment holds its place, water level and half-width. */
    static final int END = 4;

    static final int SEGMENT = 2 * END;
    static final int X = 0;
    static final int Z = 1;
    static final int LEVEL = 2;
    static final int HALF_WIDTH = 3;

    private static final double PIECE_METRES = 12;

    final int[] bucketStarts = new int[BUCKETS * BUCKETS + 1];

    /** Where each bucket's segments begin. */
    int[] members = new int[0];

    float[] segments = new float[16 * SEGMENT];

    private final Region square;

    private int length;

    RiverTile(Region square) {
        this.square = square;
    }

    /** Adds a quadratic curve round {@code via}, between the middles of the links that meet there. */
    void bend(Node from, Node via, Node to, Ground ground) {
        Region hull = new Region(
                Math.min(from.east(), Math.min(via.east(), to.east())),
                Math.min(from.south(), Math.min(via.south(), to.south())),
                Math.max(from.east(), Math.max(via.east(), to.east())),
                Math.max(from.south(), Math.max(via.south(), to.south())));
        if (!hull.grown(REACH_METRES).intersects(square)) {
            return;
        }
        int pieces = (int) Curves.clamp(Math.ceil(ground.lattice().cellMetres() / PIECE_METRES), 2, 12);
        float[] segment = new float[SEGMENT];
        for (int piece = 0; piece <= pieces; piece++) {
            double t = (double) piece / pieces;
            System.arraycopy(segment, END, segment, 0, END);
            segment[END + X] = curve(from.east(), via.east(), to.east(), t);
            segment[END + Z] = curve(from.south(), via.south(), to.south(), t);
            segment[END + HALF_WIDTH] = curve(from.halfWidth(), via.halfWidth(), to.halfWidth(), t);
            segment[END + LEVEL] = (float) ground.riverLevel(
                    curve(from.level(), via.level(), to.level(), t), segment[END + X], segment[END + Z]);
            if (piece > 0 && reachOf(FloatBuffer.wrap(segment)).intersects(square)) {
                segments = length < segments.length ? segments : Arrays.copyOf(segments, 2 * length);
                System.arraycopy(segment, 0, segments, length, SEGMENT);
                length += SEGMENT;
            }
        }
    }

    /** Ends the filling, and returns whether there is any river. */
    boolean index() {
        segments = Arrays.copyOf(segments, length);
        for (int at = 0; at < length; at += SEGMENT) {
            forBucketsNear(at, bucket -> bucketStarts[bucket]++);
        }
        for (int bucket = 1; bucket < bucketStarts.length; bucket++) {
            bucketStarts[bucket] += bucketStarts[bucket - 1];
        }
        members = new int[bucketStarts[bucketStarts.length - 1]];
        for (int at = 0; at < length; at += SEGMENT) {
            int segment = at;
            forBucketsNear(at, bucket -> members[--bucketStarts[bucket]] = segment);
        }
        return length > 0;
    }

    /** The length of the segments that start in this square. */
    double metres() {
        double metres = 0;
        for (int at = 0; at < length; at += SEGMENT) {
            if (square.contains(segments[at + X], segments[at + Z])) {
                metres += Math.hypot(
                        segments[at + END + X] - segments[at + X], segments[at + END + Z] - segments[at + Z]);
            }
        }
        return metres;
    }

    /** Equal segments are equal buffers. */
    Set<FloatBuffer> segmentSet() {
        Set<FloatBuffer> all = new HashSet<>();
        for (int at = 0; at < length; at += SEGMENT) {
            all.add(FloatBuffer.wrap(segments, at, SEGMENT));
        }
        return all;
    }

    static Region reachOf(FloatBuffer segment) {
        float[] all = segment.array();
        int at = segment.position();
        return new Region(
                        Math.min(all[at + X], all[at + END + X]),
                        Math.min(all[at + Z], all[at + END + Z]),
                        Math.max(all[at + X], all[at + END + X]),
                        Math.max(all[at + Z], all[at + END + Z]))
                .grown(BANK_METRES + Math.max(all[at + HALF_WIDTH], all[at + END + HALF_WIDTH]));
    }

    private static float curve(double from, double via, double to, double t) {
        return (float) Curves.lerp(Curves.lerp((from + via) / 2, via, t), Curves.lerp(via, (to + via) / 2, t), t);
    }

    private void forBucketsNear(int at, IntConsumer action) {
        Region near = reachOf(FloatBuffer.wrap(segments, at, SEGMENT));
        int lastColumn = bucket(near.maxX() - square.minX());
        for (int row = bucket(near.minZ() - square.minZ()); row <= bucket(near.maxZ() - square.minZ()); row++) {
            for (int column = bucket(near.minX() - square.minX()); column <= lastColumn; column++) {
                action.accept(row * BUCKETS + column);
            }
        }
    }

    private int bucket(double metres) {
        return (int) Curves.clamp(metres * BUCKETS / square.width(), 0, BUCKETS - 1);
    }
}
