package org.verdure.api.species;

import org.jspecify.annotations.Nullable;
import org.verdure.api.Require;

/**
 * What the twigs bear. A leaf here is one six-sided form of four triangles, which may picture a whole sprig or spray.
 *
 * @param leaflets blades pictured on one form; for needles, side shoots
 * @param cutOut whether the form is alpha-tested to the pictured outline, or opaque
 * @param count forms on a mature plant in summer
 * @param lengthMetres of a form
 * @param widthRatio its width over its length
 * @param start the share of a twig that is bare before its first leaf
 * @param angleDegrees between a leaf and its twig
 * @param droop 0 holds a leaf out, and 1 lets it hang
 * @param facing 0 turns a leaf any way, and 1 squarely to the light
 * @param ranked whether leaves stand in two rows, as on a frond, or in a spiral
 * @param translucency the share of light that a blade lets through, against what it reflects
 * @param blossom the share of a spray in flower in spring; a fifth as much in summer
 * @param image replaces the generated colour and outline; the stalk is at the middle of its lower edge
 * @param normalImage replaces the generated relief: a tangent-space normal map with green upwards
 */
public record Foliage(
        Shape shape,
        int leaflets,
        boolean cutOut,
        int count,
        double lengthMetres,
        double widthRatio,
        double start,
        double angleDegrees,
        double droop,
        double facing,
        boolean ranked,
        boolean evergreen,
        Colour colour,
        Colour springColour,
        Colour autumnColour,
        double roughness,
        double translucency,
        double blossom,
        Colour blossomColour,
        @Nullable Image image,
        @Nullable Image normalImage) {
    public static final Foliage DEFAULT = new Foliage(
            Shape.OVATE,
            1,
            false,
            12_000,
            0.28,
            0.65,
            0.15,
            55,
            0.2,
            0.6,
            false,
            false,
            new Colour(0.05, 0.11, 0.025),
            new Colour(0.13, 0.22, 0.035),
            new Colour(0.3, 0.19, 0.03),
            0.65,
            0.6,
            0,
            new Colour(0.8, 0.56, 0.02),
            null,
            null);

    /** The most leaves that a table may ask for. */
    public static final int MAX_COUNT = 250_000;

    public Foliage {
        Require.within("leaflets", leaflets, 1, 40);
        Require.within("count", count, 0, MAX_COUNT);
        Require.within("lengthMetres", lengthMetres, 0.005, 10);
        Require.within("widthRatio", widthRatio, 0.02, 2);
        Require.within("start", start, 0, 0.99);
        Require.within("angleDegrees", angleDegrees, 0, 170);
        Require.within("droop", droop, 0, 1);
        Require.within("facing", facing, 0, 1);
        colour = colour.requireAlbedo("colour");
        springColour = springColour.requireAlbedo("springColour");
        autumnColour = autumnColour.requireAlbedo("autumnColour");
        Require.within("roughness", roughness, 0, 1);
        Require.within("translucency", translucency, 0, 1);
        Require.within("blossom", blossom, 0, 1);
        blossomColour = blossomColour.requireAlbedo("blossomColour");
    }

    /** The generated outlines. */
    public enum Shape {
        /** Rounded lobes, widest towards the tip, as on oak. */
        LOBED,
        /** Toothed and pointed, widest near the stalk, as on birch. */
        TRIANGULAR,
        /** Egg-shaped with a point, as on hazel. */
        OVATE,
        /** Blunt, as on alder. */
        ROUND,
        /** Narrow and pointed, as the leaflets of ash and palms. */
        LANCE,
        /** Five pointed lobes, as on ivy. */
        PALMATE,
        /** Short needles along branching shoots, as on spruce. */
        NEEDLES,
        /** Long needles in brushes, as on pine. */
        TUFTS
    }
}
