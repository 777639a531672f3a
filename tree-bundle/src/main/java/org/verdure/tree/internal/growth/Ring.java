package org.verdure.tree.internal.growth;

import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One cross-section of a stem. Its frame's Y runs along the wood, and its X points at the bark's seam. */
public final class Ring {
    private final Vector3d centre;
    private final Quaterniondc frame;
    private final int sides;
    private double distance;
    private double radius;

    Ring(Vector3d centre, Quaterniondc frame, double distance, double radius, int sides) {
        this.centre = centre;
        this.frame = frame;
        this.distance = distance;
        this.radius = radius;
        this.sides = sides;
    }

    public Vector3dc centre() {
        return centre;
    }

    public Quaterniondc frame() {
        return frame;
    }

    /** Metres along the stem from its base. */
    public double distance() {
        return distance;
    }

    public double radius() {
        return radius;
    }

    /** Faces around it at full detail. */
    public int sides() {
        return sides;
    }

    public Vector3d tangent() {
        return frame.transformUnitPositiveY(new Vector3d());
    }

    /** The outward direction at an angle from the seam. */
    public Vector3d radial(double radians) {
        return frame.transformUnit(new Vector3d(Math.cos(radians), 0, Math.sin(radians)));
    }

    /** The angle from the seam at which a direction points, from 0 to a full turn. */
    public double angleOf(Vector3dc direction) {
        Vector3d local = frame.transformInverseUnit(direction, new Vector3d());
        double radians = Math.atan2(local.z, local.x);
        return radians < 0 ? radians + 2 * Math.PI : radians;
    }

    void setRadius(double metres) {
        radius = metres;
    }

    void scale(double factor) {
        centre.mul(factor);
        distance *= factor;
    }
}
