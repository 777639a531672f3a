package org.verdure.tree.internal.raster;

import java.util.Arrays;
import org.joml.Vector3f;
import org.verdure.api.tree.PlantMesh;

/** An orthographic view of a sphere, which keeps the nearest triangle and its depth for each pixel. Not thread-safe. */
public final class Rasteriser {
    /** The triangle of a pixel that nothing covers. */
    public static final int NONE = -1;

    private final int size;
    private final Vector3f centre;
    private final float radius;
    private final float[] depths;
    private final int[] triangles;
    private final Vector3f right = new Vector3f();
    private final Vector3f up = new Vector3f();
    private final Vector3f towards = new Vector3f();
    private float[] projected = new float[0];

    public Rasteriser(int size, Vector3f centre, float radius) {
        this.size = size;
        this.centre = centre;
        this.radius = radius;
        depths = new float[size * size];
        triangles = new int[size * size];
    }

    /** Clears the picture and turns it to a viewer in this unit direction, as {@link Impostor} lays its pictures out. */
    public void lookFrom(Vector3f direction) {
        towards.set(direction);
        right.set(direction.z, 0, -direction.x).normalize();
        towards.cross(right, up);
        Arrays.fill(depths, -Float.MAX_VALUE);
        Arrays.fill(triangles, NONE);
    }

    /** Draws a mesh whose triangles are numbered from {@code firstTriangle}. */
    public void draw(PlantMesh mesh, int firstTriangle, Stencil stencil, boolean twoSided) {
        project(mesh.positions());
        int[] indices = mesh.indices();
        for (int at = 0; at < indices.length; at += 3) {
            fill(indices[at], indices[at + 1], indices[at + 2], firstTriangle + at / 3, mesh.uvs(), stencil, twoSided);
        }
    }

    /** Pixels run row by row from the top. */
    public int triangleAt(int pixel) {
        return triangles[pixel];
    }

    /** Towards the viewer from the centre, in radii. */
    public float depthAt(int pixel) {
        return depths[pixel];
    }

    /** The share of the picture that is covered. */
    public double coverage() {
        int covered = 0;
        for (int triangle : triangles) {
            covered += triangle == NONE ? 0 : 1;
        }
        return (double) covered / triangles.length;
    }

    /** Pixel centres fall on whole numbers. */
    private void project(float[] positions) {
        if (projected.length < positions.length) {
            projected = new float[positions.length];
        }
        float scale = size / (2 * radius);
        float middle = (size - 1) / 2f;
        for (int at = 0; at < positions.length; at += 3) {
            float x = positions[at] - centre.x;
            float y = positions[at + 1] - centre.y;
            float z = positions[at + 2] - centre.z;
            projected[at] = middle + scale * (x * right.x + z * right.z);
            projected[at + 1] = middle - scale * (x * up.x + y * up.y + z * up.z);
            projected[at + 2] = (x * towards.x + y * towards.y + z * towards.z) / radius;
        }
    }

    private void fill(int a, int b, int c, int triangle, float[] uvs, Stencil stencil, boolean twoSided) {
        float[] p = projected;
        float ax = p[3 * a];
        float bx = p[3 * b];
        float cx = p[3 * c];
        int left = firstPixel(ax, bx, cx);
        int right = lastPixel(ax, bx, cx);
        if (left > right) {
            return;
        }
        float ay = p[3 * a + 1];
        float by = p[3 * b + 1];
        float cy = p[3 * c + 1];
        int top = firstPixel(ay, by, cy);
        int bottom = lastPixel(ay, by, cy);
        // Rows run downwards, so a triangle that faces the viewer has a negative area.
        float area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
        if (top > bottom || area == 0 || (area > 0 && !twoSided)) {
            return;
        }
        float inverse = 1 / area;
        float bPerX = (cy - ay) * inverse;
        float bPerY = (ax - cx) * inverse;
        float cPerX = (ay - by) * inverse;
        float cPerY = (bx - ax) * inverse;

        float au = uvs[2 * a];
        float bu = uvs[2 * b];
        float cu = uvs[2 * c];
        float av = uvs[2 * a + 1];
        float bv = uvs[2 * b + 1];
        float cv = uvs[2 * c + 1];
        float az = p[3 * a + 2];
        float bz = p[3 * b + 2];
        float cz = p[3 * c + 2];
        for (int y = top; y <= bottom; y++) {
            float ofB = (left - ax) * bPerX + (y - ay) * bPerY;
            float ofC = (left - ax) * cPerX + (y - ay) * cPerY;
            for (int pixel = y * size + left; pixel <= y * size + right; pixel++, ofB += bPerX, ofC += cPerX) {
                float ofA = 1 - ofB - ofC;
                float depth = ofA * az + ofB * bz + ofC * cz;
                int outside =
                        Float.floatToRawIntBits(ofA) | Float.floatToRawIntBits(ofB) | Float.floatToRawIntBits(ofC);
                int solid = stencil.texelAt(ofA * au + ofB * bu + ofC * cu, ofA * av + ofB * bv + ofC * cv);
                // One test of all the signs, which nearly always fails, is quicker than three that cannot be foreseen.
                if ((~outside & solid & Float.floatToRawIntBits(depths[pixel] - depth)) < 0) {
                    depths[pixel] = depth;
                    triangles[pixel] = triangle;
                }
            }
        }
    }

    /** Casting rounds towards zero, so the sums keep what is cast positive. */
    private int firstPixel(float a, float b, float c) {
        return Math.max(0, size - Math.max((int) (size - a), Math.max((int) (size - b), (int) (size - c))));
    }

    private int lastPixel(float a, float b, float c) {
        return Math.min(size, Math.max((int) (a + 1), Math.max((int) (b + 1), (int) (c + 1)))) - 1;
    }
}
