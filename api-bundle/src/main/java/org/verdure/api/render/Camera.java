package org.verdure.api.render;

import org.joml.Vector3d;
import org.verdure.api.Require;

/**
 * A perspective camera in world metres.
 *
 * @param headingDegrees compass bearing: 0 looks north (-Z), 90 east (+X)
 * @param pitchDegrees above the horizon
 * @param fovDegrees vertical field of view
 */
public record Camera(double x, double y, double z, double headingDegrees, double pitchDegrees, double fovDegrees) {
    public Camera {
        Require.within("camera x", x, -1e9, 1e9);
        Require.within("camera y", y, -1e6, 1e6);
        Require.within("camera z", z, -1e9, 1e9);
        Require.finite("headingDegrees", headingDegrees);
        Require.within("pitchDegrees", pitchDegrees, -90, 90);
        Require.within("fovDegrees", fovDegrees, 1, 140);
    }

    /** This camera, turned to face a point. */
    public Camera lookingAt(double targetX, double targetY, double targetZ) {
        double east = targetX - x;
        double north = z - targetZ;
        double heading = Math.toDegrees(Math.atan2(east, north));
        double pitch = Math.toDegrees(Math.atan2(targetY - y, Math.hypot(east, north)));
        return new Camera(x, y, z, heading, pitch, fovDegrees);
    }

    public Vector3d position() {
        return new Vector3d(x, y, z);
    }
}
