package org.verdure.fields.internal.derive;

import java.util.List;
import java.util.stream.Stream;
import org.verdure.api.field.Lattice;
import org.verdure.api.math.Region;
import org.verdure.fields.internal.grid.Area;
import org.verdure.fields.internal.grid.Window;

/** Where a revision differs from the one before. */
final class Invalidation {
    /** The widest filter, a bicubic, reads two cells each way. */
    private static final int HALO_CELLS = 2;

    private final Lattice lattice;
    private final List<Region> regions;
    private final Area points;
    private final Region bounds;

    /** {@code regions} are where sources and sites have changed, and {@code points} where what is derived has. */
    Invalidation(Lattice lattice, List<Region> regions, Area points) {
        this.lattice = lattice;
        this.regions = regions.stream().filter(region -> !region.isEmpty()).toList();
        this.points = points;
        Stream<Region> derived = Stream.of(points.bounds())
                .filter(window -> !window.isEmpty())
                .map(window -> window.region(lattice, HALO_CELLS));
        bounds = Stream.concat(this.regions.stream(), derived)
                .reduce(Region::union)
                .orElse(new Region(0, 0, 0, 0));
    }

    Region bounds() {
        return bounds;
    }

    boolean touches(Region region) {
        // The points around a region already reach one cell out.
        return regions.stream().anyMatch(region::intersects)
                || points.intersects(Window.around(region, lattice).grown(HALO_CELLS - 1, lattice));
    }
}
