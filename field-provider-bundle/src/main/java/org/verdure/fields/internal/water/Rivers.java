package org.verdure.fields.internal.water;

import static org.verdure.fields.internal.water.RiverTile.BANK_METRES;
import static org.verdure.fields.internal.water.RiverTile.BUCKETS;
import static org.verdure.fields.internal.water.RiverTile.BUCKET_BITS;
import static org.verdure.fields.internal.water.RiverTile.END;
import static org.verdure.fields.internal.water.RiverTile.HALF_WIDTH;
import static org.verdure.fields.internal.water.RiverTile.LEVEL;
import static org.verdure.fields.internal.water.RiverTile.X;
import static org.verdure.fields.internal.water.RiverTile.Z;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.verdure.api.Workers;
import org.verdure.api.field.Lattice;
import org.verdure.api.math.Curves;
import org.verdure.api.math.Region;
import org.verdure.fields.internal.grid.Area;
import org.verdure.fields.internal.grid.Window;
import org.verdure.fields.internal.water.RiverNodes.Node;

/** Cuts river courses into the ground at the point of sampling, so that a channel may be far narrower than a cell. */
final class Rivers {
    private static final double BANK_GRADIENT = 0.4;
    private static final double MAX_BUCKETS = 2e6;

    private final Lattice lattice;
    private final Ground ground;
    private final RiverNodes nodes;

    /** Buckets and tiles are counted from the corner of the first cell, half a cell outside the lattice. */
    private final Region cells;

    private final double bucketsPerMetre;
    private final int across;

    /** Null where there is no river. Those that an edit did not reach are shared with the revision before. */
    private final @Nullable RiverTile[] tiles;

    private final Area changed;

    /** {@code reshaped} holds every point at which the flow or the ground differs from that of {@code earlier}. */
    Rivers(Ground ground, Flow flow, double hectares, @Nullable Rivers earlier, Area reshaped, Workers workers) {
        this.ground = ground;
        lattice = ground.lattice();
        nodes = new RiverNodes(lattice, ground, flow, hectares, earlier == null ? null : earlier.nodes, reshaped);
        cells = shifted(lattice.cells(), -lattice.originX(), -lattice.originZ());
        bucketsPerMetre = 1 / Math.max(8, Math.sqrt(cells.width() * cells.depth() / MAX_BUCKETS));
        across = (column(cells.maxX()) >> BUCKET_BITS) + 1;
        tiles = earlier == null
                ? new RiverTile[across * ((row(cells.maxZ()) >> BUCKET_BITS) + 1)]
                : earlier.tiles.clone();
        changed = new Area(lattice);
        int[] stale = tilesNear(nodes.stale());
        workers.forEach(stale.length, at -> tiles[stale[at]] = lay(stale[at]));
        for (int at = 0; earlier != null && at < stale.length; at++) {
            addUnshared(tiles[stale[at]], earlier.tiles[stale[at]]);
            addUnshared(earlier.tiles[stale[at]], tiles[stale[at]]);
        }
    }

    double kilometres() {
        return Arrays.stream(tiles)
                        .filter(Objects::nonNull)
                        .mapToDouble(RiverTile::metres)
                        .sum()
                / 1000;
    }

    /** The banks of every segment that has come or gone since the revision before. */
    Area changed() {
        return changed;
    }

    boolean mayBeNear(double x, double z) {
        int column = column(eastOf(x));
        int row = row(southOf(z));
        RiverTile tile = tiles[tile(column, row)];
        int bucket = bucket(column, row);
        return tile != null && tile.bucketStarts[bucket] < tile.bucketStarts[bucket + 1];
    }

    /** The ground's height, or else the water's depth, which come from one search. */
    double sample(double x, double z, boolean depthWanted) {
        double height = ground.heightAt(x, z);
        double east = eastOf(x);
        double south = southOf(z);
        int column = column(east);
        int row = row(south);
        RiverTile tile = tiles[tile(column, row)];
        int bucket = bucket(column, row);
        if (tile == null || tile.bucketStarts[bucket] == tile.bucketStarts[bucket + 1]) {
            return depthWanted ? ground.depthOver(height, x, z) : height;
        }
        return cut(tile, bucket, x, z, height, depthWanted);
    }

    private double cut(RiverTile tile, int bucket, double x, double z, double uncut, boolean depthWanted) {
        float[] segments = tile.segments;
        double east = eastOf(x);
        double south = southOf(z);
        double height = uncut;
        double fromEdge = BANK_METRES;
        double weights = 0;
        double level = 0;
        double halfWidth = 0;
        for (int member = tile.bucketStarts[bucket]; member < tile.bucketStarts[bucket + 1]; member++) {
            int at = tile.members[member];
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

    private int[] tilesNear(Area points) {
        BitSet near = new BitSet();
        points.forEachRun(Workers.CALLER, (at, from, to) -> {
            Region reach = shifted(
                            new Window(from, at, to, at + 1).region(lattice, nodes.wanderPoints()),
                            -lattice.originX(),
                            -lattice.originZ())
                    .grown(RiverTile.REACH_METRES)
                    .intersection(cells);
            for (int row = row(reach.minZ()) & -BUCKETS; row <= row(reach.maxZ()); row += BUCKETS) {
                near.set(tile(column(reach.minX()), row), tile(column(reach.maxX()), row) + 1);
            }
        });
        return near.stream().toArray();
    }

    private @Nullable RiverTile lay(int number) {
        double side = BUCKETS / bucketsPerMetre;
        int row = number / across;
        Region square =
                shifted(new Region(0, 0, side, side), cells.minX() + number % across * side, cells.minZ() + row * side);
        RiverTile tile = new RiverTile(square);
        nodes.forEachIn(
                pointsAround(square.grown(RiverTile.REACH_METRES)).grown(nodes.wanderPoints(), lattice), from -> {
                    Node via = nodes.below(from);
                    if (via != null) {
                        tile.bend(from, via, Objects.requireNonNullElse(nodes.below(via), via), ground);
                    }
                });
        return tile.index() ? tile : null;
    }

    private void addUnshared(@Nullable RiverTile tile, @Nullable RiverTile other) {
        if (tile != null) {
            Set<FloatBuffer> segments = tile.segmentSet();
            segments.removeAll(other == null ? Set.<FloatBuffer>of() : other.segmentSet());
            segments.forEach(segment -> changed.add(pointsAround(RiverTile.reachOf(segment))));
        }
    }

    private Window pointsAround(Region fromOrigin) {
        return Window.around(shifted(fromOrigin, lattice.originX(), lattice.originZ()), lattice);
    }

    private static Region shifted(Region region, double east, double south) {
        return new Region(region.minX() + east, region.minZ() + south, region.maxX() + east, region.maxZ() + south);
    }

    private double eastOf(double x) {
        return Curves.clamp(x - lattice.originX(), cells.minX(), cells.maxX());
    }

    private double southOf(double z) {
        return Curves.clamp(z - lattice.originZ(), cells.minZ(), cells.maxZ());
    }

    private int column(double east) {
        return (int) ((east - cells.minX()) * bucketsPerMetre);
    }

    private int row(double south) {
        return (int) ((south - cells.minZ()) * bucketsPerMetre);
    }

    private int tile(int column, int row) {
        return (row >> BUCKET_BITS) * across + (column >> BUCKET_BITS);
    }

    private static int bucket(int column, int row) {
        return (row & (BUCKETS - 1)) << BUCKET_BITS | (column & (BUCKETS - 1));
    }
}
