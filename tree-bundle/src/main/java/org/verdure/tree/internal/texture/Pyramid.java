package org.verdure.tree.internal.texture;

import java.util.ArrayList;
import java.util.List;

/**
 * Mipmaps of a picture with holes. Channel 0 is coverage and weights the others, and a hole takes its values from the
 * level above, so that filtering never draws a fringe of background into an edge.
 */
public final class Pyramid {
    private Pyramid() {}

    /** The levels, largest first. The first is {@code texels} itself, with its holes filled. */
    public static List<float[]> of(float[] texels, int size, int channels) {
        List<float[]> levels = new ArrayList<>(List.of(texels));
        for (int half = size / 2; half >= 1; half /= 2) {
            levels.add(halved(levels.get(levels.size() - 1), half, channels));
        }
        for (int level = levels.size() - 2; level >= 0; level--) {
            fillHoles(levels.get(level), levels.get(level + 1), size >> level, channels);
        }
        return levels;
    }

    private static float[] halved(float[] fine, int half, int channels) {
        float[] coarse = new float[half * half * channels];
        int row = 2 * half * channels;
        for (int texel = 0; texel < half * half; texel++) {
            int a = texel / half * 2 * row + texel % half * 2 * channels;
            int b = a + channels;
            int c = a + row;
            int d = c + channels;
            float covered = fine[a] + fine[b] + fine[c] + fine[d];
            if (covered > 0) {
                float share = 1 / covered;
                coarse[texel * channels] = covered / 4;
                for (int channel = 1; channel < channels; channel++) {
                    coarse[texel * channels + channel] = share
                            * (fine[a] * fine[a + channel]
                                    + fine[b] * fine[b + channel]
                                    + fine[c] * fine[c + channel]
                                    + fine[d] * fine[d + channel]);
                }
            }
        }
        return coarse;
    }

    private static void fillHoles(float[] fine, float[] coarse, int size, int channels) {
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                int at = (y * size + x) * channels;
                if (fine[at] == 0) {
                    System.arraycopy(coarse, (y / 2 * (size / 2) + x / 2) * channels + 1, fine, at + 1, channels - 1);
                }
            }
        }
    }
}
