package org.verdure.tree.internal.mesh;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.verdure.api.math.Bounds;
import org.verdure.api.math.Curves;
import org.verdure.tree.internal.growth.Leaf;
import org.verdure.tree.internal.growth.Ring;
import org.verdure.tree.internal.growth.Skeleton;
import org.verdure.tree.internal.growth.Stem;

/**
 * How much of the sky each part of a plant sees, and from which side. Leaves and wood become a coarse fog, and light is
 * swept through it along the lattice's directions, each in one pass: a cell sees what its neighbour sees, less what that
 * neighbour absorbs.
 */
final class SkyGrid {
    private static final int CHANNELS = 4;
    /** Leaves gather in clumps and pass light on, so a crown is brighter inside than an even black fog would be. */
    private static final double EXTINCTION = 0.6;
    /** A leaf on the side of a crown has half the sky behind it, which its normal already tells the renderer. */
    private static final double OPEN_SIDE = 0.8;

    private final Vector3d origin;
    private final double cell;
    private final int sizeX;
    private final int sizeY;
    private final int sizeZ;
    /** The sky's share, then the sum of the directions that are open. */
    private final float[] light;

    /** {@code leafArea} is the solid area of a leaf of unit length. */
    SkyGrid(Skeleton skeleton, double leafArea, int cells) {
        Bounds box = skeleton.bounds();
        Vector3d size = new Vector3d(box.maxX() - box.minX(), box.maxY() - box.minY(), box.maxZ() - box.minZ());
        cell = Math.max(Math.cbrt(size.x * size.y * size.z / cells), size.length() / 80);
        origin = new Vector3d(box.minX(), box.minY(), box.minZ()).sub(1.5 * cell, 1.5 * cell, 1.5 * cell);
        sizeX = (int) (size.x / cell) + 4;
        sizeY = (int) (size.y / cell) + 4;
        sizeZ = (int) (size.z / cell) + 4;
        light = new float[sizeX * sizeY * sizeZ * CHANNELS];
        sweep(fog(skeleton, leafArea));
    }

    /** Returns the share of the sky seen from a point, and fills {@code open} with the way out, at most 1 long. */
    double sample(Vector3dc point, Vector3d open) {
        double x = Curves.clamp((point.x() - origin.x) / cell - 0.5, 0, sizeX - 1.001);
        double y = Curves.clamp((point.y() - origin.y) / cell - 0.5, 0, sizeY - 1.001);
        double z = Curves.clamp((point.z() - origin.z) / cell - 0.5, 0, sizeZ - 1.001);
        double pastX = x - (int) x;
        double pastY = y - (int) y;
        double pastZ = z - (int) z;
        double sky = 0;
        open.zero();
        for (int corner = 0; corner < 8; corner++) {
            int i = corner & 1;
            int j = corner >> 1 & 1;
            int k = corner >> 2;
            double weight = (i == 0 ? 1 - pastX : pastX) * (j == 0 ? 1 - pastY : pastY) * (k == 0 ? 1 - pastZ : pastZ);
            int at = index((int) x + i, (int) y + j, (int) z + k) * CHANNELS;
            sky += weight * light[at];
            open.add(weight * light[at + 1], weight * light[at + 2], weight * light[at + 3]);
        }
        return Math.min(1, sky / OPEN_SIDE);
    }

    /** The optical depth across each cell. */
    private float[] fog(Skeleton skeleton, double leafArea) {
        float[] depth = new float[sizeX * sizeY * sizeZ];
        double perArea = EXTINCTION / (cell * cell);
        for (Leaf leaf : skeleton.leaves()) {
            depth[cellOf(leaf.centre())] += (float) (perArea * leafArea * leaf.length() * leaf.length());
        }
        for (Stem stem : skeleton.stems()) {
            for (int index = 1; index < stem.rings().size(); index++) {
                Ring from = stem.rings().get(index - 1);
                Ring to = stem.rings().get(index);
                depth[cellOf(to.centre())] += (float)
                        (perArea * (from.radius() + to.radius()) * Math.min(cell, to.distance() - from.distance()));
            }
        }
        return depth;
    }

    private void sweep(float[] depth) {
        float[][] passes = new float[3][depth.length];
        for (int at = 0; at < depth.length; at++) {
            for (int axes = 0; axes < 3; axes++) {
                passes[axes][at] = depth[at] == 0 ? 1 : (float) Math.exp(-depth[at] * Math.sqrt(axes + 1));
            }
        }
        float[] seen = new float[depth.length];
        Arrays.fill(seen, 1);
        for (int direction = 0; direction < 27; direction++) {
            int x = direction % 3 - 1;
            int y = direction / 3 % 3 - 1;
            int z = direction / 9 - 1;
            int axes = x * x + y * y + z * z;
            if (axes > 0) {
                shine(passes[axes - 1], seen, x, y, z);
                // The nine upward directions and the eight level ones share the sky 9 to 4.
                float share = y < 0 ? 0 : y > 0 ? 1 / 13f : 1 / 26f;
                float unit = (float) (1 / (6.5 * Math.sqrt(axes)));
                gather(seen, share, x * unit, y * unit, z * unit);
            }
        }
    }

    /** The outermost cells are empty, and always see everything. */
    private void shine(float[] pass, float[] seen, int towardsX, int towardsY, int towardsZ) {
        int neighbour = index(towardsX, towardsY, towardsZ);
        int step = neighbour > 0 ? -1 : 1;
        for (int k = 1; k < sizeZ - 1; k++) {
            for (int j = 1; j < sizeY - 1; j++) {
                int at = step > 0 ? index(1, j, k) : index(sizeX - 2, sizeY - 1 - j, sizeZ - 1 - k);
                for (int i = 1; i < sizeX - 1; i++, at += step) {
                    seen[at] = seen[at + neighbour] * pass[at + neighbour];
                }
            }
        }
    }

    private void gather(float[] seen, float share, float x, float y, float z) {
        for (int at = 0; at < seen.length; at++) {
            light[at * CHANNELS] += share * seen[at];
            light[at * CHANNELS + 1] += x * seen[at];
            light[at * CHANNELS + 2] += y * seen[at];
            light[at * CHANNELS + 3] += z * seen[at];
        }
    }

    private int cellOf(Vector3dc point) {
        return index((int) ((point.x() - origin.x) / cell), (int) ((point.y() - origin.y) / cell), (int)
                ((point.z() - origin.z) / cell));
    }

    private int index(int x, int y, int z) {
        return (z * sizeY + y) * sizeX + x;
    }
}
