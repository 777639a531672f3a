package example;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Vector2f;
import com.jme3.terrain.geomipmap.TerrainQuad;
import org.verdure.api.cover.CoverLayer;
import org.verdure.api.cover.MeadowAlbedo;
import org.verdure.api.field.Lattice;
import org.verdure.api.math.Noise;
import org.verdure.api.math.Region;
import org.verdure.embed.Vegetation;

/** The game's own height map. Verdure needs nothing of it but {@link #heightAt}. */
final class Hills {
    static final Region EXTENT = Region.around(0, 0, 512);
    private static final float CELL_METRES = 4;

    private final Lattice lattice = Lattice.spanning(EXTENT, CELL_METRES);
    private final float[] heights = new float[lattice.size()];

    Hills() {
        for (int point = 0; point < heights.length; point++) {
            double x = lattice.x(point % lattice.columns());
            double z = lattice.z(point / lattice.columns());
            heights[point] = (float) (40 * Noise.fractal(7, x / 260, z / 260, 3) + (x * x + z * z) / 6000);
        }
    }

    double heightAt(double x, double z) {
        return lattice.linear(heights, x, z);
    }

    /** Painted with the grass's own colours, so that it takes over where the blades end. */
    TerrainQuad toTerrain(AssetManager assets, Vegetation vegetation) {
        CoverLayer cover = vegetation.covers().get(0);
        MeadowAlbedo sward = cover.meadowAlbedo();
        Material material = new Material(assets, "Ground.j3md");
        material.setTexture("Cover", Textures.of(cover.groundColourMap(EXTENT, 512)));
        material.setTexture("Canopy", Textures.of(vegetation.scene().awaitWorld().canopy(), EXTENT, 256));
        material.setTexture("Sward", Textures.of(sward.tile()));
        material.setColor("SwardMean", Textures.of(sward.mean()));
        material.setVector2("Spans", new Vector2f((float) EXTENT.width(), (float) sward.tile().region().width()));

        TerrainQuad terrain = new TerrainQuad("hills", 65, lattice.columns(), heights);
        terrain.setLocalScale(CELL_METRES, 1, CELL_METRES);
        terrain.setMaterial(material);
        return terrain;
    }
}
