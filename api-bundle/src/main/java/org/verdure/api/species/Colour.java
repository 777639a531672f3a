package org.verdure.api.species;

import org.verdure.api.InvalidInputException;
import org.verdure.api.Require;
import org.verdure.api.math.Curves;

/** Linear light with sRGB primaries: an albedo from 0 to 1, or a tint that may pass 1. */
public record Colour(double red, double green, double blue) {
    public static final Colour WHITE = new Colour(1, 1, 1);

    public Colour {
        Require.within("red", red, 0, 16);
        Require.within("green", green, 0, 16);
        Require.within("blue", blue, 0, 16);
    }

    /** Reads sRGB written as {@code #rrggbb}. */
    public static Colour parse(String text) {
        if (!text.matches("#\\p{XDigit}{6}")) {
            throw new InvalidInputException(
                    "a colour is \"#rrggbb\" or linear [red, green, blue], but this is '" + text + "'");
        }
        return ofSrgb(Integer.parseInt(text.substring(1), 16));
    }

    /** Reads sRGB packed as 0xRRGGBB. */
    public static Colour ofSrgb(int rgb) {
        return new Colour(
                decode((rgb >> 16 & 255) / 255.0), decode((rgb >> 8 & 255) / 255.0), decode((rgb & 255) / 255.0));
    }

    /** From an sRGB channel to a linear one, both from 0 to 1. */
    public static double decode(double srgb) {
        return srgb <= 0.04045 ? srgb / 12.92 : Math.pow((srgb + 0.055) / 1.055, 2.4);
    }

    /** From a linear channel to an sRGB one, both from 0 to 1. */
    public static double encode(double linear) {
        return linear <= 0.0031308 ? linear * 12.92 : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    }

    /** The blend that is {@code share} of the way to {@code other}. */
    public Colour mix(Colour other, double share) {
        return new Colour(
                Curves.lerp(red, other.red, share),
                Curves.lerp(green, other.green, share),
                Curves.lerp(blue, other.blue, share));
    }

    public Colour times(Colour tint) {
        return new Colour(red * tint.red, green * tint.green, blue * tint.blue);
    }

    /** Returns this, or refuses it by {@code name} if it would reflect more light than it receives. */
    public Colour requireAlbedo(String name) {
        Require.within(name, Math.max(red, Math.max(green, blue)), 0, 1);
        return this;
    }
}
