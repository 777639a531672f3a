package org.verdure.api.tree;

import java.util.List;

/**
 * A square image with its mipmaps. The arrays are shared: never write to them.
 *
 * @param size texels along a side
 * @param mips largest first, down to one texel; row by row, one int a texel, red in the lowest byte and alpha in the
 *     highest
 */
public record Texture(int size, List<int[]> mips) {
    /** The size of every material and impostor texture, so that engines can keep them in arrays. */
    public static final int SIZE = 512;

    public Texture {
        mips = List.copyOf(mips);
    }
}
