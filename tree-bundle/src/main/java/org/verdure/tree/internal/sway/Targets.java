package org.verdure.tree.internal.sway;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.verdure.api.interaction.Footprint;
import org.verdure.api.math.Region;
import org.verdure.api.tree.TreePage;

/** Finds the stems that one step's blows meet. It reads only the pages under them, however far apart they fall. */
final class Targets {
    private static final int SIDE = TreePage.SIZE_METRES;
    /** More than there are rows, and odd so that the keys hash well. */
    private static final long KEYS_PER_COLUMN = 0x9e3779b97L;

    private final Census census;
    private final Map<Long, List<Stand>> squares = new HashMap<>();

    Targets(Census census) {
        this.census = census;
    }

    /** The stem nearest to a footprint's axis, if one is within {@code metres} of its edge. */
    @Nullable
    Stem nearest(Footprint footprint, double metres) {
        double reach = footprint.radiusMetres() + metres;
        Region region = new Region(
                Math.min(footprint.fromX(), footprint.toX()) - reach,
                Math.min(footprint.fromZ(), footprint.toZ()) - reach,
                Math.max(footprint.fromX(), footprint.toX()) + reach,
                Math.max(footprint.fromZ(), footprint.toZ()) + reach);
        Stem best = null;
        double least = Math.nextUp(metres);
        for (long row = squareOf(region.minZ()); row <= squareOf(region.maxZ()); row++) {
            for (long column = squareOf(region.minX()); column <= squareOf(region.maxX()); column++) {
                for (Stand stand : standsOn(column, row)) {
                    int tree = stand.nearest(footprint, region, least);
                    if (tree >= 0) {
                        best = stand.stem(tree);
                        least = footprint.distanceTo(
                                stand.page().x(tree), stand.page().z(tree));
                    }
                }
            }
        }
        return best;
    }

    private List<Stand> standsOn(long column, long row) {
        Long key = column * KEYS_PER_COLUMN + row;
        List<Stand> stands = squares.get(key);
        if (stands == null) {
            // Pages begin on whole metres, so the margin leaves out only those that merely touch the square.
            stands = census.standsIn(Region.around((column + 0.5) * SIDE, (row + 0.5) * SIDE, SIDE / 2.0 - 0.5));
            squares.put(key, stands);
        }
        return stands;
    }

    private static long squareOf(double metres) {
        return (long) Math.floor(metres / SIDE);
    }
}
