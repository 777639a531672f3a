package org.verdure.api.scene;

import java.util.List;

/**
 * A window of {@link #TILES} by {@link #TILES} tiles at one resolution, centred on the focus to within half a tile.
 *
 * @param cellMetres the distance between samples: a power of two, from 0.5
 * @param tiles those of the window that come within a cell of the terrain's extent; each stays the same object while
 *     unchanged
 */
public record TerrainLevel(float cellMetres, int firstColumn, int firstRow, List<TerrainTile> tiles) {
    public static final int TILES = 8;

    public TerrainLevel {
        tiles = List.copyOf(tiles);
    }
}
