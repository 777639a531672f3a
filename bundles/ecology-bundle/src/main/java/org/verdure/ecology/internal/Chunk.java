package org.verdure.ecology.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.verdure.api.math.Region;
import org.verdure.api.placement.PlantId;
import org.verdure.api.placement.Rejection;

/**
 * Settles the candidates of one rectangle. A candidate stays if it outranks every candidate that it conflicts with,
 * whatever becomes of those, so a halo of the longest conflict is exact. Hard limits and exclusions are applied only
 * afterwards: they take plants away and never change another.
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
        Surveyor surveyor = new Surveyor(stand, treeThreshold, shrubThreshold > 0);
        for (int node = 0; node < lattice.length; node++) {
            int column = firstColumn + node % (columns + 1);
            int row = firstRow + node / (columns + 1);
            lattice[node] = surveyor.at((double) column * CELL, (double) row * CELL);
        }
        ledger.habitatSamples += lattice.length;
    }

    /** Gives the interior's candidates that win their ground and are allowed on it, in order of ID. */
    void forEachSurvivor(Consumer<Candidate> sink) {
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
                Candidate tree = trees.get(index);
                if (interior.contains(tree.x, tree.z)) {
                    judge(tree, treeGrid.crowds(tree, true), sink);
                }
            }
            for (int index = shrubStarts[cell]; index < shrubStarts[cell + 1]; index++) {
                Candidate shrub = shrubs.get(index);
                if (interior.contains(shrub.x, shrub.z)) {
                    judge(shrub, shrubGrid.crowds(shrub, true) || treeGrid.crowds(shrub, false), sink);
                }
            }
        });
        ledger.haloCandidates += trees.size() + shrubs.size() - (ledger.candidates - before);
    }

    private void judge(Candidate candidate, boolean crowded, Consumer<Candidate> sink) {
        ledger.candidates++;
        Rejection cause = crowded ? Rejection.CLEARANCE : stand.barrier(candidate.niche, candidate.x, candidate.z);
        if (cause == null) {
            sink.accept(candidate);
        } else {
            ledger.reject(cause);
        }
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
