package org.verdure.api.interaction;

/**
 * Where a contact acts: all within a radius of a level segment, in world metres. That one shape is a point, a line, an
 * area or a volume.
 *
 * @param heightMetres of the contact above the ground: a blow's lever on a trunk, and a body's clearance over grass
 */
public record Footprint(double fromX, double fromZ, double toX, double toZ, double radiusMetres, double heightMetres) {
    public static final double MAX_RADIUS_METRES = 16;
    public static final double MAX_LENGTH_METRES = 64;

    public static Footprint point(double x, double z) {
        return disc(x, z, 0);
    }

    public static Footprint disc(double x, double z, double radiusMetres) {
        return strip(x, z, x, z, radiusMetres);
    }

    public static Footprint line(double fromX, double fromZ, double toX, double toZ) {
        return strip(fromX, fromZ, toX, toZ, 0);
    }

    /** The ground that a disc sweeps. */
    public static Footprint strip(double fromX, double fromZ, double toX, double toZ, double radiusMetres) {
        return new Footprint(fromX, fromZ, toX, toZ, radiusMetres, 0);
    }

    /** The same outline, off the ground. */
    public Footprint raisedTo(double metres) {
        return new Footprint(fromX, fromZ, toX, toZ, radiusMetres, metres);
    }

    public double lengthSquared() {
        return (toX - fromX) * (toX - fromX) + (toZ - fromZ) * (toZ - fromZ);
    }

    /** How far along the segment its nearest point to (x, z) lies, from 0 to 1. */
    public double nearestShare(double x, double z) {
        double projected = (x - fromX) * (toX - fromX) + (z - fromZ) * (toZ - fromZ);
        return projected <= 0 ? 0 : Math.min(1, projected / lengthSquared());
    }

    /** Negative inside. */
    public double distanceTo(double x, double z) {
        double share = nearestShare(x, z);
        double dx = x - fromX - share * (toX - fromX);
        double dz = z - fromZ - share * (toZ - fromZ);
        return Math.sqrt(dx * dx + dz * dz) - radiusMetres;
    }
}
