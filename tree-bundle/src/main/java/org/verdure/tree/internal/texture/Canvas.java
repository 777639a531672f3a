package org.verdure.tree.internal.texture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.verdure.api.math.Curves;
import org.verdure.api.species.Colour;
import org.verdure.api.species.Image;
import org.verdure.api.tree.Material;
import org.verdure.api.tree.Texture;

/** A material being painted: linear colour, slope, roughness and translucency, where anything has been painted. */
final class Canvas {
    static final int SIZE = Texture.SIZE;

    private static final int CHANNELS = 8;
    private static final int COVERAGE = 0;
    private static final int RED = 1;
    private static final int NORMAL_U = 4;
    private static final int ROUGHNESS = 6;

    private final float[] texels = new float[SIZE * SIZE * CHANNELS];

    /** Covers a texel with the blend of two colours, scaled by {@code brightness}. */
    void paint(int texel, Colour from, Colour to, double share, double brightness) {
        int at = texel * CHANNELS;
        texels[at + COVERAGE] = 1;
        texels[at + RED] = (float) (brightness * Curves.lerp(from.red(), to.red(), share));
        texels[at + RED + 1] = (float) (brightness * Curves.lerp(from.green(), to.green(), share));
        texels[at + RED + 2] = (float) (brightness * Curves.lerp(from.blue(), to.blue(), share));
    }

    /** Blends a colour over what is there. */
    void stain(int texel, Colour colour, double share) {
        int at = texel * CHANNELS + RED;
        texels[at] = (float) Curves.lerp(texels[at], colour.red(), share);
        texels[at + 1] = (float) Curves.lerp(texels[at + 1], colour.green(), share);
        texels[at + 2] = (float) Curves.lerp(texels[at + 2], colour.blue(), share);
    }

    /** The surface tilts towards +u and +v by these tangents. */
    void finish(int texel, double tiltU, double tiltV, double roughness, double translucency) {
        int at = texel * CHANNELS;
        double unit = 1 / Math.sqrt(1 + tiltU * tiltU + tiltV * tiltV);
        texels[at + NORMAL_U] = (float) (tiltU * unit);
        texels[at + NORMAL_U + 1] = (float) (tiltV * unit);
        texels[at + ROUGHNESS] = (float) roughness;
        texels[at + ROUGHNESS + 1] = (float) translucency;
    }

    /** Replaces everything with a species' own picture, on a flat surface. */
    void paint(Image image, double roughness, double translucency) {
        float[] mean = new float[4];
        for (int texel = 0; texel < SIZE * SIZE; texel++) {
            average(image, texel, true, mean);
            texels[texel * CHANNELS + COVERAGE] = mean[3];
            System.arraycopy(mean, 0, texels, texel * CHANNELS + RED, 3);
            finish(texel, 0, 0, roughness, translucency);
        }
    }

    /** Replaces the slopes with a normal map whose green points up the picture, against v. */
    void emboss(Image normals) {
        float[] mean = new float[4];
        for (int texel = 0; texel < SIZE * SIZE; texel++) {
            average(normals, texel, false, mean);
            texels[texel * CHANNELS + NORMAL_U] = 2 * mean[0] - 1;
            texels[texel * CHANNELS + NORMAL_U + 1] = 1 - 2 * mean[1];
        }
    }

    Material toMaterial(boolean alphaTested, Colour lowTint, Colour highTint) {
        List<float[]> levels = Pyramid.of(texels, SIZE, CHANNELS);
        float coverage = levels.get(levels.size() - 1)[COVERAGE];
        List<int[]> colours = new ArrayList<>();
        List<int[]> surfaces = new ArrayList<>();
        for (float[] level : levels) {
            float gain = alphaTested && !colours.isEmpty() ? gainKeeping(coverage, level) : 1;
            int[] colour = new int[level.length / CHANNELS];
            int[] surface = new int[colour.length];
            for (int texel = 0; texel < colour.length; texel++) {
                int at = texel * CHANNELS;
                colour[texel] = Texels.srgb(
                        level[at + RED], level[at + RED + 1], level[at + RED + 2], alphaTested ? gain * level[at] : 1);
                surface[texel] = Texels.linear(
                        0.5f + level[at + NORMAL_U] / 2,
                        0.5f + level[at + NORMAL_U + 1] / 2,
                        level[at + ROUGHNESS],
                        level[at + ROUGHNESS + 1]);
            }
            colours.add(colour);
            surfaces.add(surface);
        }
        return new Material(new Texture(SIZE, colours), new Texture(SIZE, surfaces), alphaTested, lowTint, highTint);
    }

    /** The factor on alpha that lets as large a share of a mip pass the alpha test as passes at full size. */
    private static float gainKeeping(float coverage, float[] level) {
        float[] alphas = new float[level.length / CHANNELS];
        for (int texel = 0; texel < alphas.length; texel++) {
            alphas[texel] = level[texel * CHANNELS];
        }
        Arrays.sort(alphas);
        int passing = Math.max(1, Math.round(coverage * alphas.length));
        return 0.502f / Math.max(0.02f, alphas[alphas.length - passing]);
    }

    /** The alpha-weighted mean of the pixels that one texel spans, as red, green, blue and alpha. */
    private static void average(Image image, int texel, boolean srgb, float[] mean) {
        int left = texel % SIZE * image.width() / SIZE;
        int top = texel / SIZE * image.height() / SIZE;
        int right = Math.max(left + 1, (texel % SIZE + 1) * image.width() / SIZE);
        int bottom = Math.max(top + 1, (texel / SIZE + 1) * image.height() / SIZE);
        Arrays.fill(mean, 0);
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                int argb = image.argb()[y * image.width() + x];
                float alpha = (argb >>> 24) / 255f;
                for (int channel = 0; channel < 3; channel++) {
                    int value = argb >> (16 - 8 * channel) & 255;
                    mean[channel] += alpha * (srgb ? Texels.decoded(value) : value / 255f);
                }
                mean[3] += alpha;
            }
        }
        for (int channel = 0; channel < 3; channel++) {
            mean[channel] /= Math.max(mean[3], 1e-6f);
        }
        mean[3] /= (right - left) * (bottom - top);
    }
}
