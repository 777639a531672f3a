package org.verdure.tree.internal.texture;

import java.util.Arrays;
import org.verdure.api.species.Colour;
import org.verdure.api.tree.Texture;

/**
 * Packs channels from 0 to 1 into the ints of a {@link Texture}, and unpacks them. To blend texels, spread each into a
 * long, sum them with whole weights that come to {@link #WHOLE}, and gather the sum.
 */
public final class Texels {
    public static final int WHOLE = 256;

    /** Linear colour is blended in these steps, which are finer than sRGB's darkest. */
    private static final int STEPS = (1 << 13) - 1;

    private static final int COLOUR_LANE = 21;
    private static final byte[] ENCODED = new byte[STEPS + 1];
    private static final int[] DECODED = new int[256];

    static {
        for (int value = 0; value < DECODED.length; value++) {
            DECODED[value] = steps(Colour.decode(value / 255.0), STEPS);
            int first = value == 0 ? 0 : (DECODED[value - 1] + DECODED[value] + 1) / 2;
            Arrays.fill(ENCODED, first, Math.min(STEPS + 1, first + 128), (byte) value);
        }
    }

    private Texels() {}

    public static int linear(double red, double green, double blue, double alpha) {
        return steps(red, 255) | steps(green, 255) << 8 | steps(blue, 255) << 16 | steps(alpha, 255) << 24;
    }

    /** Encodes linear colour as sRGB, with an alpha of 0. */
    public static int srgb(double red, double green, double blue) {
        return encoded(steps(red, STEPS), steps(green, STEPS), steps(blue, STEPS));
    }

    /** The linear value of the lowest byte, read as sRGB. */
    public static float decoded(int bits) {
        return (float) DECODED[bits & 255] / STEPS;
    }

    /** The texel at the top of the mipmaps. */
    public static int mean(Texture texture) {
        return texture.mips().get(texture.mips().size() - 1)[0];
    }

    public static long spread(int texel) {
        return (texel & 0xff00ffL) | (texel & 0xff00ff00L) << 24;
    }

    public static int gather(long sum) {
        long lanes = ((sum + 0x80_0080_0080_0080L) >>> 8) & 0xff_00ff_00ff_00ffL;
        return (int) (lanes | lanes >>> 24);
    }

    /** Spreads an sRGB texel as linear colour, without its alpha. */
    public static long spreadColour(int texel) {
        return DECODED[texel & 255]
                | (long) DECODED[texel >> 8 & 255] << COLOUR_LANE
                | (long) DECODED[texel >> 16 & 255] << (2 * COLOUR_LANE);
    }

    public static int gatherColour(long sum) {
        return encoded(
                (int) (sum >> 8) & STEPS,
                (int) (sum >> (8 + COLOUR_LANE)) & STEPS,
                (int) (sum >> (8 + 2 * COLOUR_LANE)) & STEPS);
    }

    private static int encoded(int red, int green, int blue) {
        return (ENCODED[red] & 255) | (ENCODED[green] & 255) << 8 | (ENCODED[blue] & 255) << 16;
    }

    private static int steps(double value, int most) {
        return Math.max(0, Math.min(most, (int) (value * most + 0.5)));
    }
}
