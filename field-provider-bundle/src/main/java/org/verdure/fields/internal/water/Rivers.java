package org.verdure.fields.internal.water;

import static org.verdure.fields.internal.water.RiverCourses.END;
import static org.verdure.fields.internal.water.RiverCourses.HALF_WIDTH;
import static org.verdure.fields.internal.water.RiverCourses.LEVEL;
import static org.verdure.fields.internal.water.RiverCourses.SEGMENT;
import static org.verdure.fields.internal.water.RiverCourses.X;
import static org.verdure.fields.internal.water.RiverCourses.Z;

import java.nio.FloatBuffer;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntConsumer;
import org.verdure.api.field.Lattice;
import org.verdure.api.math.Curves;
import org.verdure.api.math.Region;
import org.verdure.fields.internal.grid.Window;

/** Cuts river courses into the ground at the point of sampling, so that a channel may be far narrower than a cell. */
final class Rivers {
    /** How far from the water's edge the ground is reshaped. */
    private static final double BANK_METRES = 5;

    private static final double BANK_GRADIENT = 0.4;
    private static final double MAX_BUCKETS = 2e6;

    private final Lattice lattice;
    private final Ground ground;
    private final float[] segments;
    private final double bucketsPerMetre;
    private final int across;
    private final int down;
    private final int[] bucketStarts;
    private final int[] members;

    Rivers(Lattice lattice, Ground ground, float[] segments) {
        this.lattice = lattice;
        this.ground = ground;
        this.segments = segments;
        Region area = lattice.cells();
        bucketsPerMetre = 1 / Math.max(8, Math.sqrt(area.width() * area.depth() / MAX_BUCKETS));
        across = (int) (area.width() * bucketsPerMetre) + 1;
        down = (int) (area.depth() * bucketsPerMetre) + 1;
        int[] starts = new int[across * down + 1];
        for (int at = 0; at < segments.length; at += SEGMENT) {
            forBucketsNear(at, bucket -> starts[bucket]++);
        }
        for (int bucket = 1; bucket < starts.length; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        int[] listed = new int[starts[starts.length - 1]];
        for (int at = 0; at < segments.length; at += SEGMENT) {
            int segment = at;
            forBucketsNear(at, bucket -> listed[--starts[bucket]] = segment);
        }
        bucketStarts = starts;
        members = listed;
    }

    double kilometres() {
        double metres = 0;
        for (int at = 0; at < segments.length; at += SEGMENT) {
            double east = segments[at + END + X] - segments[at + X];
            double south = segments[at + END + Z] - segments[at + Z];
            metres += Math.sqrt(east * east + south * south);
        }
        return metres / 1000;
    }

    /** Holds the banks of every segment that only one of the two has. */
    Window differing(Rivers other) {
        Set<FloatBuffer> unmatched = new HashSet<>();
        int here = 0;
        int there = 0;
        while (here < segments.length || there < other.segments.length) {
            FloatBuffer mine = here < segments.length ? FloatBuffer.wrap(segments, here, SEGMENT) : null;
            FloatBuffer theirs =
                    there < other.segments.length ? FloatBuffer.wrap(other.segments, there, SEGMENT) : null;
            if (mine != null && !unmatched.remove(mine)) {
                unmatched.add(mine);
            }
            if (theirs != null && !unmatched.remove(theirs)) {
                unmatched.add(theirs);
            }
            here += SEGMENT;
            there += SEGMENT;
        }
        Window changed = Window.NONE;
        for (FloatBuffer segment : unmatched) {
            Region near = reachOf(segment.array(), segment.position());
            changed = changed.union(Window.around(
                    new Region(
                            near.minX() + lattice.originX(),
                            near.minZ() + lattice.originZ(),
                            near.maxX() + lattice.originX(),
                            near.maxZ() + lattice.originZ()),
                    lattice));
        }
        return changed;
    }

    boolean mayBeNear(double x, double z) {
        int bucket = bucket(southOf(z), down) * across + bucket(eastOf(x), across);
        return bucketStarts[bucket] < bucketStarts[bucket + 1];
    }

    /** The ground's height, or else the water's depth, which come from one search. */
    double sample(double x, double z, boolean depthWanted) {
        double height = ground.heightAt(x, z);
        double east = eastOf(x);
        double south = southOf(z);
        int bucket = bucket(south, down) * across + bucket(east, across);
        double fromEdge = BANK_METRES;
        double weights = 0;
        double level = 0;
        double halfWidth = 0;
        for (int member = bucketStarts[bucket]; member < bucketStarts[bucket + 1]; member++) {
            int at = members[member];
            double runX = segments[at + END + X] - segments[at + X];
            double runZ = segments[at + END + Z] - segments[at + Z];
            double offX = east - segments[at + X];
            double offZ = south - segments[at + Z];
            double t = Curves.saturate((offX * runX + offZ * runZ) / (runX * runX + runZ * runZ + 1e-9));
            offX -= t * runX;
            offZ -= t * runZ;
            double half = Curves.lerp(segments[at + HALF_WIDTH], segments[at + END + HALF_WIDTH], t);
            double beyond = Math.sqrt(offX * offX + offZ * offZ) - half;
            if (beyond < BANK_METRES) {
                // Blending the near segments keeps the level continuous inside bends and at confluences.
                double weight = (BANK_METRES - beyond) * (BANK_METRES - beyond);
                weight *= weight;
                weights += weight;
                level += weight * Curves.lerp(segments[at + LEVEL], segments[at + END + LEVEL], t);
                halfWidth += weight * half;
                fromEdge = Math.min(fromEdge, beyond);
            }
        }
        if (weights == 0) {
            return depthWanted ? ground.depthOver(height, x, z) : height;
        }
        level /= weights;
        double section = section(fromEdge, halfWidth / weights);
        double change = (level + section - height) * Curves.smoothstep(BANK_METRES, 0, fromEdge);
        if (change > 0) {
            // A bank is built up on land only, never across a lake or the sea.
            change *= Curves.smoothstep(0, -0.3, ground.depthOver(height, x, z));
        }
        height += change;
        if (!depthWanted) {
            return height;
        }
        double standing = ground.depthOver(height, x, z);
        double flowing = Math.min(level - height, -section);
        return Math.max(
                standing, Curves.lerp(flowing, standing, Curves.smoothstep(BANK_METRES / 2, BANK_METRES, fromEdge)));
    }

    /** Height above the water: a parabolic bed that meets a straight bank without a crease. */
    private static double section(double fromEdge, double halfWidth) {
        double inside = Math.max(fromEdge, -halfWidth);
        return BANK_GRADIENT * (fromEdge >= 0 ? fromEdge : inside * (1 + inside / (2 * halfWidth)));
    }

    private static Region reachOf(float[] segments, int at) {
        return new Region(
                        Math.min(segments[at + X], segments[at + END + X]),
                        Math.min(segments[at + Z], segments[at + END + Z]),
                        Math.max(segments[at + X], segments[at + END + X]),
                        Math.max(segments[at + Z], segments[at + END + Z]))
                .grown(BANK_METRES + Math.max(segments[at + HALF_WIDTH], segments[at + END + HALF_WIDTH]));
    }

    private void forBucketsNear(int at, IntConsumer action) {
        Region near = reachOf(segments, at);
        for (int row = bucket(near.minZ(), down); row <= bucket(near.maxZ(), down); row++) {
            for (int column = bucket(near.minX(), across); column <= bucket(near.maxX(), across); column++) {
                action.accept(row * across + column);
            }
        }
    }

    private double eastOf(double x) {
        return Curves.clamp(x - lattice.originX(), -lattice.cellX() / 2, (lattice.columns() - 0.5) * lattice.cellX());
    }

    private double southOf(double z) {
        return Curves.clamp(z - lattice.originZ(), -lattice.cellZ() / 2, (lattice.rows() - 0.5) * lattice.cellZ());
    }

    private int bucket(double metres, int count) {
        return Math.max(0, Math.min(count - 1, (int) (metres * bucketsPerMetre)));
    }
}
