package org.verdure.api.sway;

import org.verdure.api.math.Curves;

/**
 * The two modes of one tree, along the world's axes.
 *
 * @param trunkX metres that the top has moved
 * @param trunkZ metres that the top has moved
 * @param limbX metres that a limb has moved for each metre of its length
 * @param limbZ metres that a limb has moved for each metre of its length
 */
public record Bend(double trunkX, double trunkZ, double limbX, double limbZ) {
    /** No wind or blow moves a top further than this share of the tree's height. */
    public static final double MAX_TRUNK = 0.2;

    /** No wind or blow moves a limb further than this share of its length. */
    public static final double MAX_LIMB = 0.16;

    private static final double TRUNK_LEAN = 0.14;
    private static final double TRUNK_HALF_LEAN_SPEED = 18;
    private static final double LIMB_LEAN = 0.12;
    private static final double LIMB_HALF_LEAN_SPEED = 9;

    /**
     * Where a steady wind holds the modes. Drag grows with the square of speed until the crown streamlines, so the
     * bend is bounded at any speed.
     *
     * @param windX metres per second, relative to the crown
     * @param windZ metres per second, relative to the crown
     */
    public static Bend atRestIn(double windX, double windZ, double heightMetres, double flexibility) {
        double speed = Math.sqrt(windX * windX + windZ * windZ);
        double drag = flexibility * speed;
        double trunk =
                heightMetres * TRUNK_LEAN * drag / (TRUNK_HALF_LEAN_SPEED * TRUNK_HALF_LEAN_SPEED + drag * speed);
        double limb = LIMB_LEAN * drag / (LIMB_HALF_LEAN_SPEED * LIMB_HALF_LEAN_SPEED + drag * speed);
        return new Bend(trunk * windX, trunk * windZ, limb * windX, limb * windZ);
    }

    /** The stateless bend: this resting bend, with the top circling about it at a rate that suits the height. */
    public Bend rocking(double heightMetres, Beat beat) {
        double cycles = Beat.trunkCycles(heightMetres);
        double along = 1 + 0.35 * Math.sin(beat.radians(cycles));
        double across = 0.2 * Math.sin(beat.radians(cycles - 17));
        return new Bend(trunkX * along - trunkZ * across, trunkZ * along + trunkX * across, limbX, limbZ);
    }

    /** This bend at a weight of 0, and {@code other} at 1. */
    public Bend towards(Bend other, double weight) {
        return new Bend(
                Curves.lerp(trunkX, other.trunkX, weight),
                Curves.lerp(trunkZ, other.trunkZ, weight),
                Curves.lerp(limbX, other.limbX, weight),
                Curves.lerp(limbZ, other.limbZ, weight));
    }
}
