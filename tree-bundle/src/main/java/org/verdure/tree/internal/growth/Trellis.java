package org.verdure.tree.internal.growth;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.verdure.api.math.Curves;
import org.verdure.api.species.Support;

/** A support's geometry: the room that it gives, the nearest place to hold on to, and its bars. */
final class Trellis implements Envelope {
    private static final int ARCH_SECTIONS = 16;
    private static final int BAR_SIDES = 6;
    /** Keeps stems on a wall's face and out of its body. */
    private static final double WALL_GAP_METRES = 0.05;

    private final Support support;
    private final double halfWidth;
    private final double archRadius;
    private final double springHeight;

    Trellis(Support support) {
        this.support = support;
        halfWidth = support.widthMetres() / 2;
        archRadius = halfWidth;
        springHeight = Math.max(0, support.heightMetres() - archRadius);
    }

    /** The length that a table's shares of height refer to on this support. */
    double span() {
        return support.shape() == Support.Shape.ARCH
                ? 2 * springHeight + Math.PI * archRadius
                : Math.max(support.heightMetres(), halfWidth);
    }

    Support support() {
        return support;
    }

    @Override
    public double extent(Vector3dc point) {
        if (support.shape() == Support.Shape.ARCH) {
            return nearest(point).distance(point) / (0.06 * span());
        }
        return Math.max(Math.abs(point.x()) / halfWidth, Math.abs(2 * point.y() / support.heightMetres() - 1));
    }

    @Override
    public Vector3d outward(Vector3dc point) {
        return switch (support.shape()) {
            case WALL -> new Vector3d(0, 0, 1);
            case GRID -> new Vector3d(0, 0, point.z() < support.offsetMetres() ? -1 : 1);
            case ARCH -> Directions.unit(point.sub(nearest(point), new Vector3d()));
        };
    }

    Vector3d nearest(Vector3dc point) {
        double x = Curves.clamp(point.x(), -halfWidth, halfWidth);
        double y = Curves.clamp(point.y(), 0, support.heightMetres());
        double z = support.offsetMetres();
        return switch (support.shape()) {
            case WALL -> new Vector3d(x, y, z + WALL_GAP_METRES);
            case GRID -> {
                double barX = nearestBar(x + halfWidth, support.widthMetres()) - halfWidth;
                double barY = nearestBar(y, support.heightMetres());
                yield Math.abs(barX - x) < Math.abs(barY - y) ? new Vector3d(barX, y, z) : new Vector3d(x, barY, z);
            }
            case ARCH ->
                point.y() < springHeight
                        ? new Vector3d(point.x() < archRadius ? 0 : 2 * archRadius, y, z)
                        : onArch(Math.atan2(point.y() - springHeight, archRadius - point.x()));
        };
    }

    /** The frame as stems, if it is to be meshed. A wall is always the host's. */
    List<Stem> bars() {
        List<Stem> bars = new ArrayList<>();
        double z = support.offsetMetres();
        if (support.barRadiusMetres() > 0 && support.shape() == Support.Shape.GRID) {
            for (int bar = 0; bar <= gaps(support.widthMetres()); bar++) {
                double x = bar * support.spacingMetres() - halfWidth;
                bars.add(bar(List.of(new Vector3d(x, 0, z), new Vector3d(x, support.heightMetres(), z))));
            }
            for (int bar = 1; bar <= gaps(support.heightMetres()); bar++) {
                double y = bar * support.spacingMetres();
                bars.add(bar(List.of(new Vector3d(-halfWidth, y, z), new Vector3d(halfWidth, y, z))));
            }
        } else if (support.barRadiusMetres() > 0 && support.shape() == Support.Shape.ARCH) {
            double foot = -support.barRadiusMetres();
            List<Vector3d> path = new ArrayList<>(List.of(new Vector3d(0, foot, z)));
            for (int section = 0; section <= ARCH_SECTIONS; section++) {
                path.add(onArch(Math.PI * section / ARCH_SECTIONS));
            }
            path.add(new Vector3d(2 * archRadius, foot, z));
            bars.add(bar(path));
        }
        return bars;
    }

    private Stem bar(List<Vector3d> path) {
        return Directions.stemThrough(Stem.Kind.BAR, path, share -> support.barRadiusMetres(), BAR_SIDES);
    }

    private Vector3d onArch(double radiansFromWest) {
        return new Vector3d(
                archRadius * (1 - Math.cos(radiansFromWest)),
                springHeight + archRadius * Math.sin(radiansFromWest),
                support.offsetMetres());
    }

    private int gaps(double side) {
        return (int) (side / support.spacingMetres() + 1e-9);
    }

    private double nearestBar(double along, double side) {
        return Math.min(Math.rint(along / support.spacingMetres()), gaps(side)) * support.spacingMetres();
    }
}
