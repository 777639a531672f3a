package org.verdure.api.species;

import org.verdure.api.Require;

/** How the other stages of life differ from the mature plant. */
public record Variants(Stage young, Stage old, Stage dead) {
    public static final Variants DEFAULT = new Variants(
            new Stage(0.5, 0.85, 0.6, 0.7, 0.65, 0.8, 0.45, 0.75, 0),
            new Stage(1.08, 1.12, 1.4, 1.05, 1.2, 1, 1.15, 1.05, 0.07),
            new Stage(0.85, 0.85, 1.2, 1.2, 1.3, 0.7, 0, 1, 0.55));

    public Stage at(Age age) {
        return switch (age) {
            case YOUNG -> young;
            case MATURE -> Stage.DEFAULT;
            case OLD -> old;
            case DEAD -> dead;
        };
    }

    /**
     * Factors on the mature plant's table.
     *
     * @param width on the crown's radius, on top of {@code height}
     * @param girth on the trunk's diameter, on top of {@code height}
     * @param crownBase on the share of the height that is below the crown
     * @param branching on the number of side branches
     * @param breakage no factor: the share of side branches that have snapped
     */
    public record Stage(
            double height,
            double width,
            double girth,
            double crownBase,
            double gnarl,
            double branching,
            double leafCount,
            double leafSize,
            double breakage) {
        public static final Stage DEFAULT = new Stage(1, 1, 1, 1, 1, 1, 1, 1, 0);

        public Stage {
            Require.within("height", height, 0.05, 3);
            Require.within("width", width, 0.1, 3);
            Require.within("girth", girth, 0.1, 5);
            Require.within("crownBase", crownBase, 0, 5);
            Require.within("gnarl", gnarl, 0, 3);
            Require.within("branching", branching, 0, 1);
            Require.within("leafCount", leafCount, 0, 2);
            Require.within("leafSize", leafSize, 0.1, 3);
            Require.within("breakage", breakage, 0, 1);
        }
    }
}
