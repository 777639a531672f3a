package org.verdure.ecology.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.verdure.api.math.Region;

/** Stems in buckets, for finding those whose clearances overlap. A stem can be in only one grid. */
final class StemGrid {
    private final Region region;
    private final double bucketsPerMetre;
    private final int columns;
    private final int rows;
    private final @Nullable Stem[] buckets;
    private final double widestClearance;

    /** Stems outside the region go in the buckets at its edge. */
    StemGrid(Region region, List<? extends Stem> stems) {
        this.region = region;
        bucketsPerMetre = Math.min(1, Math.sqrt(stems.size() / Math.max(1, region.width() * region.depth())));
        columns = (int) (region.width() * bucketsPerMetre) + 1;
        rows = (int) (region.depth() * bucketsPerMetre) + 1;
        buckets = new Stem[columns * rows];
        double widest = 0;
        for (Stem stem : stems) {
            int bucket = row(stem.z) * columns + column(stem.x);
            stem.next = buckets[bucket];
            buckets[bucket] = stem;
            widest = Math.max(widest, stem.clearanceMetres);
        }
        widestClearance = widest;
    }

    /** Whether a stem here is too near the candidate: any stem, or only one that outranks it. */
    boolean crowds(Candidate candidate, boolean byRank) {
        if (widestClearance == 0) {
            return false;
        }
        double reach = candidate.clearanceMetres + widestClearance;
        int firstColumn = column(candidate.x - reach);
        int lastColumn = column(candidate.x + reach);
        int lastRow = row(candidate.z + reach);
        for (int row = row(candidate.z - reach); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                for (Stem stem = buckets[row * columns + column]; stem != null; stem = stem.next) {
                    double dx = stem.x - candidate.x;
                    double dz = stem.z - candidate.z;
                    double apart = stem.clearanceMetres + candidate.clearanceMetres;
                    if (dx * dx + dz * dz < apart * apart && (!byRank || stem.outranks(candidate))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) ((x - region.minX()) * bucketsPerMetre)));
    }

    private int row(double z) {
        return Math.max(0, Math.min(rows - 1, (int) ((z - region.minZ()) * bucketsPerMetre)));
    }
}
