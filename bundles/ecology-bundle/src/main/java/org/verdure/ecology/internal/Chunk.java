package org.verdure.ecology.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.verdure.api.math.Curves;
import org.verdure.api.math.Region;
import org.verdure.api.placement.PlantId;
import org.verdure.api.placement.Rejection;

/**
 * Settles the candidates of one rectangle. A candidate stays if it outranks every candidate that it conflicts with,
 * whatever becomes of those, so a halo of the longest conflict is exact. A candidate that a hard limit or an
 * exclusion stops still takes part, so those take plants away and never change another.
 */
final class Chunk {
    private static final int CELL = PlantId.CELL_METRES;

    private final Stand stand;
    private final Region interior;
    private final Region haloed;
    private final double[] thresholds;
    private final Ledger ledger;
    private final List<Compartment> compartments;
    private final int firstColumn;
    private final int firstRow;
    private final int columns;
    private final int rows;
    private final Habitat[] lattice;
    private final double[] elevations;
    private final Habitat[] corners = new Habitat[4];

    /** The thresholds are ranks, by layer; a layer whose threshold is 0 is left out. */
    Chunk(Stand stand, Region interior, double treeThreshold, double shrubThreshold, Ledger ledger) {
        this.stand = stand;
        this.interior = interior;
        this.ledger = ledger;
        thresholds = new double[] {treeThreshold, shrubThreshold};
        haloed = interior.grown(stand.reachMetres());
        compartments = Compartment.in(stand, haloed.grown(CELL));
        firstColumn = PlantId.cell(haloed.minX());
        firstRow = PlantId.cell(haloed.minZ());
        columns = PlantId.cell(Math.nextDown(haloed.maxX())) - firstColumn + 1;
        rows = PlantId.cell(Math.nextDown(haloed.maxZ())) - firstRow + 1;
        lattice = new Habitat[(columns + 1) * (rows + 1)];
        elevations = new double[lattice.length];
        Surveyor surveyor = new Surveyor(stand, treeThreshold, shrubThreshold > 0);
        for (int node = 0; node < lattice.length; node++) {
            int column = firstColumn + node % (columns + 1);
            int row = firstRow + node / (columns + 1);
            double x = (double) column * CELL;
            double z = (double) row * CELL;
            elevations[node] = stand.environment().fields.heightAt(x, z);
            lattice[node] = surveyor.at(x, z, elevations[node]);
        }
        ledger.habitatSamples += lattice.length;
    }

    /** Takes a candidate that has won its ground. */
    @FunctionalInterface
    interface Survivors {
        /** The fall is that of the ground across the candidate's cell, in metres a metre along x and z. */
        void accept(Candidate candidate, double elevation, double fallX, double fallZ);
    }

    /** Gives the interior's candidates that win their ground and are allowed on it, in order of ID. */
    void forEachSurvivor(Survivors sink) {
        List<Candidate> trees = new ArrayList<>();
        List<Candidate> shrubs = new ArrayList<>();
        int[] treeStarts = sow(Layer.CANOPY, trees);
        int[] shrubStarts = sow(Layer.UNDERSTOREY, shrubs);
        StemGrid treeGrid = new StemGrid(haloed, trees);
        StemGrid shrubGrid = new StemGrid(haloed, shrubs);
        long before = ledger.candidates;
        PlantId.forEachSquare(interior, CELL, square -> {
            int cell = (PlantId.cell(square.minZ()) - firstRow) * columns + PlantId.cell(square.minX()) - firstColumn;
            account(cell, square);
            for (int index = treeStarts[cell]; index < treeStarts[cell + 1]; index++) {
                judge(trees.get(index), cell, treeGrid, null, sink);
            }
            for (int index = shrubStarts[cell]; index < shrubStarts[cell + 1]; index++) {
                judge(shrubs.get(index), cell, shrubGrid, treeGrid, sink);
            }
        });
        ledger.haloCandidates += trees.size() + shrubs.size() - (ledger.candidates - before);
    }

    /** A candidate gives way to peers that outrank it, and to every candidate of the layer above. */
    private void judge(Candidate candidate, int cell, StemGrid peers, @Nullable StemGrid above, Survivors sink) {
        double x = candidate.x;
        double z = candidate.z;
        if (!interior.contains(x, z)) {
            return;
        }
        ledger.candidates++;
        Environment environment = stand.environment();
        if (environment.isTooSteep(candidate.niche, x, z)) {
            ledger.reject(candidate, Rejection.SLOPE);
        } else if (peers.crowds(candidate, true) || (above != null && above.crowds(candidate, false))) {
            ledger.reject(candidate, Rejection.CLEARANCE);
        } else {
            double elevation = environment.fields.heightAt(x, z);
            Rejection barrier = environment.otherBarrier(candidate.niche, x, z, elevation);
            if (barrier != null || stand.excludes(x, z)) {
                ledger.reject(candidate, barrier != null ? barrier : Rejection.EXCLUDED);
                return;
            }
            int north = cell + cell / columns;
            int south = north + columns + 1;
            double diagonal = elevations[north] - elevations[south + 1];
            double counter = elevations[south] - elevations[north + 1];
            // Past the terrain's edge the ground is level, so a cell there falls over only the part that is inside.
            Region terrain = environment.fields.extent();
            double across = spanWithin(PlantId.cell(x), terrain.minX(), terrain.maxX());
            double down = spanWithin(PlantId.cell(z), terrain.minZ(), terrain.maxZ());
            sink.accept(candidate, elevation, (diagonal + counter) / (2 * across), (diagonal - counter) / (2 * down));
        }
    }

    private static double spanWithin(int cell, double min, double max) {
        return Curves.clamp((cell + 1.0) * CELL, min, max) - Curves.clamp((double) cell * CELL, min, max);
    }

    /** Returns where each cell's candidates begin in {@code out}, then where the last ends. */
    private int[] sow(int layer, List<Candidate> out) {
        int[] starts = new int[columns * rows + 1];
        if (thresholds[layer] > 0) {
            Sower sower = new Sower(stand, layer, thresholds[layer], compartments, haloed, out);
            for (int cell = 0; cell < columns * rows; cell++) {
                sower.sow(firstColumn + cell % columns, firstRow + cell / columns, cornersOf(cell));
                starts[cell + 1] = out.size();
            }
        }
        return starts;
    }

    private Habitat[] cornersOf(int cell) {
        int node = cell + cell / columns;
        corners[0] = lattice[node];
        corners[1] = lattice[node + 1];
        corners[2] = lattice[node + columns + 1];
        corners[3] = lattice[node + columns + 2];
        return corners;
    }

    /** Books what the densities ask of part of a cell, and how much of that there cannot be room for. */
    private void account(int cell, Region square) {
        Compartment zone = Compartment.at(compartments, square.centreX(), square.centreZ());
        double hectares = square.hectares() / 4;
        for (Habitat corner : cornersOf(cell)) {
            Habitat habitat = zone == null ? corner : zone.habitat();
            for (int layer = 0; layer < thresholds.length; layer++) {
                double wanted = thresholds[layer] * habitat.stocking[layer];
                ledger.target += wanted * hectares;
                if (wanted > habitat.roomPerHectare(layer)) {
                    ledger.unreachable += (wanted - habitat.roomPerHectare(layer)) * hectares;
                }
            }
        }
    }
}
