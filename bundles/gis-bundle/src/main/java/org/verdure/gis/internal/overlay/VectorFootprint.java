package org.verdure.gis.internal.overlay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.algorithm.locate.PointOnGeometryLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Location;
import org.verdure.api.field.Block;
import org.verdure.api.field.Site;
import org.verdure.api.math.Curves;
import org.verdure.api.math.Region;

/** Exact tests against lines, discs and polygons. A grid of buckets only narrows down which of them to test. */
final class VectorFootprint implements Site.Footprint {
    private static final int MAX_BUCKETS_ACROSS = 512;
    private static final double MIN_BUCKET_METRES = 8;

    /** A segment with round ends: a piece of a line or of a polygon's outline, or a point. */
    record Stroke(double x, double z, double runX, double runZ, double radius, double clearance, double height) {
        boolean isWithin(double metres, double pointX, double pointZ) {
            double offX = pointX - x;
            double offZ = pointZ - z;
            double t = Curves.saturate((offX * runX + offZ * runZ) / (runX * runX + runZ * runZ + Double.MIN_NORMAL));
            offX -= t * runX;
            offZ -= t * runZ;
            return offX * offX + offZ * offZ < metres * metres;
        }

        Envelope envelope() {
            Envelope box = new Envelope(x, x + runX, z, z + runZ);
            box.expandBy(clearance);
            return box;
        }
    }

    /** The inside of a polygon, less its holes. */
    record Area(Envelope envelope, PointOnGeometryLocator locator, double height) {
        boolean holds(double x, double z) {
            return envelope.contains(x, z) && locator.locate(new Coordinate(x, z)) != Location.EXTERIOR;
        }
    }

    private record Bucket(List<Stroke> strokes, List<Area> areas) {}

    @FunctionalInterface
    private interface BucketAction {
        void at(int column, int row);
    }

    private final Bucket empty = new Bucket(List.of(), List.of());
    private final Region bounds;
    private final Envelope obstacles = new Envelope();
    private final double bucketMetres;
    private final int across;
    private final int down;
    private final Bucket[] buckets;
    private final Solids solids;
    private final String note;

    VectorFootprint(List<Stroke> strokes, List<Area> areas, Solids solids, Region terrain, String note) {
        this.solids = solids;
        this.note = note;
        Envelope all = new Envelope();
        for (Stroke stroke : strokes) {
            all.expandToInclude(stroke.envelope());
            if (stroke.height > 0) {
                obstacles.expandToInclude(stroke.envelope());
            }
        }
        bounds = all.isNull()
                ? new Region(0, 0, 0, 0)
                : Overlap.region(all).intersection(terrain.grown(MIN_BUCKET_METRES));
        bucketMetres = Math.max(MIN_BUCKET_METRES, Math.max(bounds.width(), bounds.depth()) / MAX_BUCKETS_ACROSS);
        across = (int) (bounds.width() / bucketMetres) + 1;
        down = (int) (bounds.depth() / bucketMetres) + 1;
        buckets = new Bucket[across * down];
        Arrays.fill(buckets, empty);
        for (Stroke stroke : strokes) {
            forBuckets(stroke.envelope(), (column, row) -> {
                double centreX = bounds.minX() + (column + 0.5) * bucketMetres;
                double centreZ = bounds.minZ() + (row + 0.5) * bucketMetres;
                if (stroke.isWithin(stroke.clearance + 0.71 * bucketMetres, centreX, centreZ)) {
                    filling(column, row).strokes.add(stroke);
                }
            });
        }
        for (Area area : areas) {
            forBuckets(
                    area.envelope, (column, row) -> filling(column, row).areas.add(area));
        }
    }

    @Override
    public boolean excludes(double x, double z) {
        return hits(x, z, true);
    }

    @Override
    public boolean covers(double x, double z) {
        return hits(x, z, false);
    }

    @Override
    public double heightNear(double x, double z, double reach) {
        double tallest = 0;
        for (int row = row(z - reach); row <= row(z + reach); row++) {
            for (int column = column(x - reach); column <= column(x + reach); column++) {
                for (Stroke stroke : buckets[row * across + column].strokes) {
                    if (stroke.height > tallest && stroke.isWithin(stroke.radius + reach, x, z)) {
                        tallest = stroke.height;
                    }
                }
            }
        }
        for (Area area : buckets[row(z) * across + column(x)].areas) {
            if (area.height > tallest && area.holds(x, z)) {
                tallest = area.height;
            }
        }
        return tallest;
    }

    @Override
    public Optional<Region> obstacles() {
        return obstacles.isNull() ? Optional.empty() : Optional.of(Overlap.region(obstacles));
    }

    @Override
    public List<Block> blocksIn(Region region) {
        return solids.blocksIn(region);
    }

    @Override
    public Optional<Region> bounds() {
        return Optional.of(bounds);
    }

    @Override
    public List<String> notes() {
        return List.of(note);
    }

    private boolean hits(double x, double z, boolean withSetback) {
        if (!bounds.contains(x, z)) {
            return false;
        }
        Bucket bucket = buckets[row(z) * across + column(x)];
        for (int at = 0; at < bucket.strokes.size(); at++) {
            Stroke stroke = bucket.strokes.get(at);
            double metres = withSetback ? stroke.clearance : stroke.radius;
            if (metres > 0 && stroke.isWithin(metres, x, z)) {
                return true;
            }
        }
        for (int at = 0; at < bucket.areas.size(); at++) {
            if (bucket.areas.get(at).holds(x, z)) {
                return true;
            }
        }
        return false;
    }

    private Bucket filling(int column, int row) {
        if (buckets[row * across + column].equals(empty)) {
            buckets[row * across + column] = new Bucket(new ArrayList<>(2), new ArrayList<>(1));
        }
        return buckets[row * across + column];
    }

    private void forBuckets(Envelope box, BucketAction action) {
        if (box.intersects(Overlap.envelope(bounds))) {
            for (int row = row(box.getMinY()); row <= row(box.getMaxY()); row++) {
                for (int column = column(box.getMinX()); column <= column(box.getMaxX()); column++) {
                    action.at(column, row);
                }
            }
        }
    }

    private int column(double x) {
        return (int) Curves.clamp((x - bounds.minX()) / bucketMetres, 0, across - 1);
    }

    private int row(double z) {
        return (int) Curves.clamp((z - bounds.minZ()) / bucketMetres, 0, down - 1);
    }
}
