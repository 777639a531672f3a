package org.verdure.render.internal;

import static org.verdure.render.internal.shader.ShaderConstants.NEAR_METRES;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.verdure.api.render.Camera;

/**
 * A camera's axes and projection, for positions measured from it.
 *
 * @param tanX the tangent of half the horizontal field of view
 */
record Lens(Vector3dc eye, Vector3dc right, Vector3dc up, Vector3dc forward, double tanX, double tanY) {
    static Lens of(Camera camera, int width, int height) {
        Vector3d forward = towards(camera.headingDegrees(), camera.pitchDegrees());
        Vector3d right = towards(camera.headingDegrees() + 90, 0);
        double tanY = Math.tan(Math.toRadians(camera.fovDegrees()) / 2);
        return new Lens(
                camera.position(), right, right.cross(forward, new Vector3d()), forward, tanY * width / height, tanY);
    }

    /** The unit vector at a compass bearing and an angle above the horizon. */
    static Vector3d towards(double bearingDegrees, double elevationDegrees) {
        double bearing = Math.toRadians(bearingDegrees);
        double elevation = Math.toRadians(elevationDegrees);
        return new Vector3d(
                Math.sin(bearing) * Math.cos(elevation), Math.sin(elevation), -Math.cos(bearing) * Math.cos(elevation));
    }

    /** Reversed depth with no far plane, with the picture shifted by an amount in normalised device coordinates. */
    Matrix4d clipFromPosition(double shiftX, double shiftY) {
        Vector3d x = right.div(tanX, new Vector3d()).fma(shiftX, forward);
        Vector3d y = up.div(tanY, new Vector3d()).fma(shiftY, forward);
        return new Matrix4d(
                x.x, y.x, 0, forward.x(), x.y, y.y, 0, forward.y(), x.z, y.z, 0, forward.z(), 0, 0, NEAR_METRES, 0);
    }
}
