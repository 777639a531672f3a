package org.verdure.tree.internal.texture;

import org.verdure.api.species.Colour;
import org.verdure.api.tree.Texture;

/** Packs channels from 0 to 1 into the ints of a {@link Texture}, and unpacks them. */
public final class Texels {
    private static final int STEPS = 1023;
    /** Indexed by the square root of the linear value, which spends the entries where sRGB does. */
    private static final byte[] ENCODED = new byte[STEPS + 1];

    private static final float[] DECODED = new float[256];

    static {
        for (int step = 0; step <= STEPS; step++) {
            ENCODED[step] = (byte) Math.round(255 * Colour.encode(Math.pow((double) step / STEPS, 2)));
        }
        for (int value = 0; value < DECODED.length; value++) {
            DECODED[value] = (float) Colour.decode(value / 255.0);
        }
    }

    private Texels() {}

    public static int linear(float red, float green, float blue, float alpha) {
        return steps(red, 255) | steps(green, 255) << 8 | steps(blue, 255) << 16 | steps(alpha, 255) << 24;
    }

    /** Encodes linear colour as sRGB. Alpha stays linear. */
    public static int srgb(float red, float green, float blue, float alpha) {
        return encoded(red) | encoded(green) << 8 | encoded(blue) << 16 | steps(alpha, 255) << 24;
    }

    /** The linear value of the lowest byte, read as sRGB. */
    public static float decoded(int bits) {
        return DECODED[bits & 255];
    }

    /** The texel at the top of the mipmaps. */
    public static int mean(Texture texture) {
        return texture.mips().get(texture.mips().size() - 1)[0];
    }

    private static int encoded(float value) {
        return ENCODED[steps((float) Math.sqrt(value), STEPS)] & 255;
    }

    private static int steps(float value, int most) {
        return Math.max(0, Math.min(most, (int) (value * most + 0.5f)));
    }
}
