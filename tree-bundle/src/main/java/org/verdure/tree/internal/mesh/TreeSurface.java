package org.verdure.tree.internal.mesh;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.verdure.api.math.Hash;
import org.verdure.api.tree.PlantMesh;

/** The bark and leaves of one level, with points spread over them by area, to measure how far two levels lie apart. */
final class TreeSurface {
    private final Vector3f[] points;
    private final MeshSearch wood;
    private final MeshSearch foliage;
    private int barkPoints;

    TreeSurface(PlantMesh bark, PlantMesh leaves, int pointCount) {
        points = new Vector3f[pointCount];
        wood = new MeshSearch(bark);
        foliage = new MeshSearch(leaves);
        float[] areaUpTo = new float[bark.triangleCount() + leaves.triangleCount()];
        float total = 0;
        int triangle = 0;
        Vector3f first = new Vector3f();
        Vector3f second = new Vector3f();
        Vector3f third = new Vector3f();
        for (PlantMesh mesh : List.of(bark, leaves)) {
            for (int at = 0; at < mesh.indices().length; at += 3) {
                corner(mesh, at, first);
                total += corner(mesh, at + 1, second)
                        .sub(first)
                        .cross(corner(mesh, at + 2, third).sub(first))
                        .length();
                areaUpTo[triangle++] = total;
            }
        }
        for (int point = 0; point < points.length; point++) {
            int found = Arrays.binarySearch(areaUpTo, total * (point + Hash.unit(point, 0)) / points.length);
            int index = Math.min(areaUpTo.length - 1, found < 0 ? ~found : found);
            PlantMesh mesh = index < bark.triangleCount() ? bark : leaves;
            int at = 3 * (index < bark.triangleCount() ? index : index - bark.triangleCount());
            barkPoints += index < bark.triangleCount() ? 1 : 0;
            points[point] = corner(mesh, at, new Vector3f())
                    .lerp(corner(mesh, at + 1, second), Hash.unit(point, 1))
                    .lerp(corner(mesh, at + 2, third), 1 - (float) Math.sqrt(Hash.unit(point, 2)));
        }
    }

    /** The distance within which 95% of either surface lies from the other, or {@code atLeast} if that is more. Only
     * every {@code stride}th of this one's points is tried. */
    float separation(TreeSurface other, int stride, float atLeast) {
        return other.reach(this, 1, reach(other, stride, atLeast));
    }

    private float reach(TreeSurface other, int stride, float atLeast) {
        // The greatest squared distances so far, in rising order. A point that cannot join them needs no exact answer.
        float[] greatest = new float[points.length / stride / 20];
        Arrays.fill(greatest, atLeast * atLeast);
        for (int point = 0; point < points.length; point += stride) {
            MeshSearch likely = point < barkPoints ? other.wood : other.foliage;
            MeshSearch unlikely = point < barkPoints ? other.foliage : other.wood;
            float squared = likely.squaredDistance(points[point], greatest[0], Float.MAX_VALUE);
            squared = unlikely.squaredDistance(points[point], greatest[0], squared);
            if (squared > greatest[0]) {
                greatest[0] = squared;
                Arrays.sort(greatest);
            }
        }
        return (float) Math.sqrt(greatest[0]);
    }

    private static Vector3f corner(PlantMesh mesh, int corner, Vector3f dest) {
        int at = 3 * mesh.indices()[corner];
        return dest.set(mesh.positions()[at], mesh.positions()[at + 1], mesh.positions()[at + 2]);
    }
}
