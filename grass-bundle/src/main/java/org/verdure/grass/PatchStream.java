package org.verdure.grass;

import static org.verdure.api.cover.CoverPatch.SIZE_METRES;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.verdure.api.Job;
import org.verdure.api.Workers;
import org.verdure.api.cover.CoverPatch;
import org.verdure.api.math.Region;
import org.verdure.grass.Sower.Cell;

/** Keeps the patches within a disc resident, sowing only the squares that enter it. One thread drives it. */
final class PatchStream {
    private final Sower sower;
    private final Region extent;
    private final Workers workers;
    private volatile Resident resident = new Resident(new Disc(0, 0, 0), Map.of(), List.of());
    private @Nullable Job<Resident> pending;
    private int generation;

    /** In world metres. */
    record Disc(double x, double z, double radius) {}

    private record Resident(Disc disc, Map<Cell, List<CoverPatch>> cells, List<CoverPatch> patches) {}

    PatchStream(Sower sower, Region extent, Workers workers) {
        this.sower = sower;
        this.extent = extent;
        this.workers = workers;
    }

    /** Before the first disc, takes over the squares of another stream that would be sown the same. */
    void inherit(PatchStream earlier, Predicate<Region> changed) {
        Map<Cell, List<CoverPatch>> kept = new HashMap<>(earlier.resident.cells());
        // A square reads its far edges too.
        kept.keySet().removeIf(cell -> changed.test(cell.square().grown(1)));
        resident = new Resident(resident.disc(), kept, List.of());
    }

    /** What is resident now. Unless {@code complete}, a new disc arrives in a later call. */
    List<CoverPatch> patchesIn(Disc disc, boolean complete) {
        collect(complete);
        if (pending == null && !disc.equals(resident.disc())) {
            Resident from = resident;
            pending = Job.start(complete ? Runnable::run : workers.executor(), () -> move(from, disc));
            collect(complete);
        }
        return resident.patches();
    }

    /** Every patch that touches a region, none of which is kept. Any thread may call it. */
    List<CoverPatch> sow(Region region) {
        return cellsIn(region).stream()
                .flatMap(cell -> sower.sow(cell).stream())
                .toList();
    }

    /** How often the resident patches have changed. */
    int generation() {
        return generation;
    }

    private void collect(boolean wait) {
        Job<Resident> work = pending;
        if (work != null && (wait || work.isDone())) {
            pending = null;
            resident = work.await();
            generation++;
        }
    }

    private Resident move(Resident from, Disc disc) {
        List<Cell> wanted = cellsIn(disc);
        AtomicReferenceArray<List<CoverPatch>> sown = new AtomicReferenceArray<>(wanted.size());
        workers.forEach(wanted.size(), index -> {
            List<CoverPatch> kept = from.cells().get(wanted.get(index));
            sown.set(index, kept != null ? kept : sower.sow(wanted.get(index)));
        });
        Map<Cell, List<CoverPatch>> cells = new LinkedHashMap<>();
        for (int index = 0; index < wanted.size(); index++) {
            cells.put(wanted.get(index), sown.get(index));
        }
        return new Resident(
                disc,
                cells,
                List.copyOf(cells.values().stream().flatMap(List::stream).toList()));
    }

    private List<Cell> cellsIn(Disc disc) {
        List<Cell> cells = cellsIn(Region.around(disc.x(), disc.z(), disc.radius()));
        cells.removeIf(cell -> cell.square().distanceTo(disc.x(), disc.z()) >= disc.radius());
        return cells;
    }

    private List<Cell> cellsIn(Region region) {
        Region box = region.intersection(extent);
        List<Cell> cells = new ArrayList<>();
        for (int row = cellOf(box.minZ()); !box.isEmpty() && row * (double) SIZE_METRES < box.maxZ(); row++) {
            for (int column = cellOf(box.minX()); column * (double) SIZE_METRES < box.maxX(); column++) {
                cells.add(new Cell(column, row));
            }
        }
        return cells;
    }

    private static int cellOf(double metres) {
        return (int) Math.floor(metres / SIZE_METRES);
    }
}
