package org.verdure.tree.internal.raster;

import java.util.Arrays;
import org.verdure.api.tree.Material;
import org.verdure.api.tree.Texture;

/** Where a material is solid, at a size that suits leaves a few pixels across. */
public final class Stencil {
    /** No holes. */
    public static final Stencil SOLID = new Stencil(new int[] {-1}, 1);

    private static final int MIP = 4;

    private final int[] texels;
    private final int size;

    private Stencil(int[] texels, int size) {
        this.texels = texels;
        this.size = size;
    }

    public static Stencil of(Material material) {
        Texture colour = material.colour();
        return material.alphaTested() ? new Stencil(colour.mips().get(MIP), colour.size() >> MIP) : SOLID;
    }

    public double solidShare() {
        return (double) Arrays.stream(texels).filter(texel -> texel < 0).count() / texels.length;
    }

    /** Alpha is the highest byte, so a texel that is at least half covered is negative. */
    int texelAt(float u, float v) {
        return texels[((int) (v * size) & (size - 1)) * size + ((int) (u * size) & (size - 1))];
    }
}
