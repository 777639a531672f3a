package org.verdure.viewer.internal;

import org.verdure.api.math.Curves;
import org.verdure.api.math.Region;
import org.verdure.api.scene.TerrainLevel;
import org.verdure.api.scene.TerrainTile;
import org.verdure.api.scene.TerrainView;

/**
 * What a camera stays above: the ground as it is drawn, or the water on it. It is read from a snapshot, so it never
 * waits for a world and is still there when the terrain's provider has left.
 */
record Ground(TerrainView terrain) {
    boolean exists() {
        return !terrain.levels().isEmpty();
    }

    Region extent() {
        return terrain.extent();
    }

    /** From the finest level that reaches there. Past the terrain's edge, the height at the edge. */
    double heightAt(double x, double z) {
        for (TerrainLevel level : terrain.levels()) {
            double across = Math.clamp(x, extent().minX(), extent().maxX()) / level.cellMetres();
            double down = Math.clamp(z, extent().minZ(), extent().maxZ()) / level.cellMetres();
            double height = Curves.lerp(
                    alongRow(level, across, (int) Math.floor(down)),
                    alongRow(level, across, (int) Math.ceil(down)),
                    down - Math.floor(down));
            if (!Double.isNaN(height)) {
                return height;
            }
        }
        return terrain.seaLevel().orElse(0);
    }

    private static double alongRow(TerrainLevel level, double across, int row) {
        return Curves.lerp(
                sample(level, (int) Math.floor(across), row),
                sample(level, (int) Math.ceil(across), row),
                across - Math.floor(across));
    }

    /** NaN outside the level's window. */
    private static double sample(TerrainLevel level, int column, int row) {
        int size = TerrainTile.SIZE;
        for (TerrainTile tile : level.tiles()) {
            if (tile.column() == Math.floorDiv(column, size) && tile.row() == Math.floorDiv(row, size)) {
                int index = Math.floorMod(row, size) * size + Math.floorMod(column, size);
                return tile.heights()[index] + Math.max(0, tile.waterDepths()[index]);
            }
        }
        return Double.NaN;
    }
}
