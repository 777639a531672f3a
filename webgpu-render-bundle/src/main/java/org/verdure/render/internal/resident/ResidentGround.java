package org.verdure.render.internal.resident;

import static org.verdure.render.internal.shader.ShaderConstants.WINDOW;

import java.lang.foreign.MemorySegment;
import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.verdure.api.math.Curves;
import org.verdure.api.math.Region;
import org.verdure.api.scene.TerrainLevel;
import org.verdure.api.scene.TerrainTile;
import org.verdure.api.scene.TerrainView;
import org.verdure.gpu.Format;
import org.verdure.gpu.ImageSpec;
import org.verdure.render.internal.shader.Bindings;
import org.verdure.render.internal.shader.Struct;

/** The terrain's windows on the GPU. Textures wrap, so a window that moves uploads only its new tiles. */
public final class ResidentGround {
    private static final int TILES = TerrainLevel.TILES;

    private final Bindings bindings;
    private final Struct uniform;
    private @Nullable TerrainTile[] slots = new TerrainTile[0];
    private TerrainView terrain = TerrainView.NONE;

    public ResidentGround(Bindings bindings) {
        this.bindings = bindings;
        uniform = Struct.of(bindings.layout("terrain/ground", "Ground"));
        bindings.newBuffer("ground", uniform.layout().size());
        allocate(1);
    }

    /** Returns whether anything changed. */
    public boolean update(TerrainView next) {
        if (Identity.same(next, terrain)) {
            return false;
        }
        terrain = next;
        if (slots.length < endLayer() * TILES * TILES) {
            allocate(endLayer());
        }
        for (TerrainLevel level : terrain.levels()) {
            level.tiles().forEach(tile -> upload(layer(level), tile));
        }
        return true;
    }

    public int levelCount() {
        return terrain.levels().size();
    }

    /** How far a point is above the nearest sample of the ground or the sea; 0 where there is no ground. */
    public double altitudeOf(Vector3dc point) {
        Region extent = terrain.extent();
        for (TerrainLevel level : terrain.levels()) {
            int x = (int) Math.floor(Curves.clamp(point.x(), extent.minX(), extent.maxX()) / level.cellMetres());
            int z = (int) Math.floor(Curves.clamp(point.z(), extent.minZ(), extent.maxZ()) / level.cellMetres());
            for (TerrainTile tile : level.tiles()) {
                if (tile.column() == Math.floorDiv(x, TerrainTile.SIZE)
                        && tile.row() == Math.floorDiv(z, TerrainTile.SIZE)) {
                    int sample =
                            Math.floorMod(z, TerrainTile.SIZE) * TerrainTile.SIZE + Math.floorMod(x, TerrainTile.SIZE);
                    return Math.max(0, point.y() - tile.heights()[sample] - Math.max(0, tile.waterDepths()[sample]));
                }
            }
        }
        return 0;
    }

    /** Writes the windows' places as seen from {@code eye}. */
    public void place(Vector3dc eye, double coverRangeMetres, double treeRangeMetres) {
        List<TerrainLevel> levels = terrain.levels();
        double centreX = eye.x();
        double centreZ = eye.z();
        for (int index = levels.size() - 1; index >= 0; index--) {
            TerrainLevel level = levels.get(index);
            placeLevel(level, index == 0 ? null : levels.get(index - 1), eye);
            centreX = nearMiddle(centreX, level.firstColumn(), level);
            centreZ = nearMiddle(centreZ, level.firstRow(), level);
        }
        Region extent = terrain.extent();
        uniform.floats("extent_low", extent.minX() - eye.x(), extent.minZ() - eye.z())
                .floats("extent_high", extent.maxX() - eye.x(), extent.maxZ() - eye.z())
                .floats("centre", centreX - eye.x(), centreZ - eye.z())
                .ints("first_level", levels.isEmpty() ? 0 : layer(levels.getFirst()))
                .ints("level_count", endLayer())
                .flag("has_sea", terrain.seaLevel().isPresent())
                .floats("sea_level", terrain.seaLevel().orElse(0))
                .floats("cover_range_metres", coverRangeMetres)
                .floats("tree_range_metres", treeRangeMetres);
        bindings.buffer("ground").write(0, uniform.bytes());
    }

    private void placeLevel(TerrainLevel level, @Nullable TerrainLevel finer, Vector3dc eye) {
        double cell = level.cellMetres();
        int firstX = level.firstColumn() * TerrainTile.SIZE;
        int firstZ = level.firstRow() * TerrainTile.SIZE;
        Region extent = terrain.extent();
        int finerX = finer == null ? -WINDOW : finer.firstColumn() * TerrainTile.SIZE / 2 - firstX;
        int finerZ = finer == null ? -WINDOW : finer.firstRow() * TerrainTile.SIZE / 2 - firstZ;
        uniform.element("levels", layer(level))
                .floats("corner", firstX * cell - eye.x(), firstZ * cell - eye.z())
                .floats("corner_cells", firstX - Math.floor(eye.x()) / cell, firstZ - Math.floor(eye.z()) / cell)
                .ints("wrap", Math.floorMod(firstX, WINDOW), Math.floorMod(firstZ, WINDOW))
                .ints(
                        "first",
                        (int) Math.floor(extent.minX() / cell) - firstX,
                        (int) Math.floor(extent.minZ() / cell) - firstZ)
                .ints(
                        "last",
                        (int) Math.ceil(extent.maxX() / cell) - firstX,
                        (int) Math.ceil(extent.maxZ() / cell) - firstZ)
                .ints("finer_first", finerX, finerZ)
                .ints("finer_last", finerX + WINDOW / 2, finerZ + WINDOW / 2)
                .floats("cell_metres", cell);
    }

    private static double nearMiddle(double metres, int firstTile, TerrainLevel level) {
        double tileMetres = TerrainTile.SIZE * level.cellMetres();
        double middle = (firstTile + TILES / 2.0) * tileMetres;
        return Curves.clamp(metres, middle - tileMetres / 2, middle + tileMetres / 2);
    }

    private int endLayer() {
        return terrain.levels().isEmpty() ? 0 : layer(terrain.levels().getLast()) + 1;
    }

    private static int layer(TerrainLevel level) {
        return Math.getExponent(level.cellMetres()) + 1;
    }

    private void allocate(int layers) {
        slots = new TerrainTile[layers * TILES * TILES];
        allocate("ground_heights", layers, Format.R32_FLOAT, ImageSpec.Writer.UPLOAD);
        allocate("ground_water", layers, Format.R32_FLOAT, ImageSpec.Writer.UPLOAD);
        allocate("ground_substrate", layers, Format.RGBA8, ImageSpec.Writer.UPLOAD);
        allocate("ground_cover", layers, Format.RGBA8_SRGB, ImageSpec.Writer.UPLOAD);
        allocate("ground_habitat", layers, Format.RGBA8, ImageSpec.Writer.UPLOAD);
        allocate("ground_light", layers, Format.RGBA16_FLOAT, ImageSpec.Writer.COMPUTE);
    }

    private void allocate(String name, int layers, Format format, ImageSpec.Writer writer) {
        bindings.newImage(name, new ImageSpec(WINDOW, WINDOW, layers, 1, format, writer));
    }

    private void upload(int layer, TerrainTile tile) {
        int slot = (layer * TILES + Math.floorMod(tile.row(), TILES)) * TILES + Math.floorMod(tile.column(), TILES);
        if (!Identity.same(slots[slot], tile)) {
            slots[slot] = tile;
            write("ground_heights", layer, tile, MemorySegment.ofArray(tile.heights()));
            write("ground_water", layer, tile, MemorySegment.ofArray(tile.waterDepths()));
            write("ground_substrate", layer, tile, MemorySegment.ofArray(tile.substrate()));
            write("ground_cover", layer, tile, MemorySegment.ofArray(tile.cover()));
            write("ground_habitat", layer, tile, MemorySegment.ofArray(tile.habitat()));
        }
    }

    private void write(String name, int layer, TerrainTile tile, MemorySegment texels) {
        int x = Math.floorMod(tile.column(), TILES) * TerrainTile.SIZE;
        int y = Math.floorMod(tile.row(), TILES) * TerrainTile.SIZE;
        bindings.image(name).write(layer, 0, x, y, TerrainTile.SIZE, texels);
    }
}
