package org.verdure.api.species;

import org.verdure.api.Require;

/**
 * An upright frame that draws branches to it. It stands on the ground, centred on the root, and faces along Z.
 *
 * @param spacingMetres between the bars of a grid
 * @param offsetMetres from the root to its plane, along Z
 * @param reachMetres the distance from which branches feel it
 * @param attraction 0 leaves branches free, and 1 holds them to it
 * @param barRadiusMetres of the bars that are meshed with the bark; 0 leaves drawing the support to the host
 */
public record Support(
        Shape shape,
        double widthMetres,
        double heightMetres,
        double spacingMetres,
        double offsetMetres,
        double reachMetres,
        double attraction,
        double barRadiusMetres) {
    public static final Support DEFAULT = new Support(Shape.GRID, 3, 3, 0.5, 0, 3, 1, 0.012);

    /** The most bars along one side of a grid. */
    public static final int MAX_BARS = 200;

    public Support {
        Require.within("widthMetres", widthMetres, 0.05, 1000);
        Require.within("heightMetres", heightMetres, 0.05, 1000);
        Require.within("spacingMetres", spacingMetres, Math.max(widthMetres, heightMetres) / MAX_BARS, 1000);
        Require.within("offsetMetres", offsetMetres, -1000, 1000);
        Require.positive("reachMetres", reachMetres);
        Require.within("attraction", attraction, 0, 1);
        Require.within("barRadiusMetres", barRadiusMetres, 0, 10);
    }

    /** The kinds of frame. */
    public enum Shape {
        /** Upright and level bars. */
        GRID,
        /** A solid face, which the plant covers on its +Z side. */
        WALL,
        /** Two posts joined by a half circle. The root is at the foot of its western post. */
        ARCH
    }
}
