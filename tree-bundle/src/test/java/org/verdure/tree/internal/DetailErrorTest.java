package org.verdure.tree.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verdure.tree.internal.Arboretum.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verdure.api.species.Age;
import org.verdure.api.species.Season;
import org.verdure.api.tree.PlantMesh;
import org.verdure.api.tree.TreeDetail;

/** Holds each level's stated error to a search of all triangles, from other points and with other arithmetic. */
class DetailErrorTest {

    private record Triangle(Vector3d a, Vector3d b, Vector3d c, Vector3d normal) {
        double distance(Vector3d point) {
            return isInside(a, b, point) && isInside(b, c, point) && isInside(c, a, point)
                    ? Math.abs(new Vector3d(point).sub(a).dot(normal)) / normal.length()
                    : Math.min(toEdge(a, b, point), Math.min(toEdge(b, c, point), toEdge(c, a, point)));
        }

        private boolean isInside(Vector3d from, Vector3d to, Vector3d point) {
            return new Vector3d(to)
                            .sub(from)
                            .cross(new Vector3d(point).sub(from))
                            .dot(normal)
                    > 0;
        }

        private static double toEdge(Vector3d from, Vector3d to, Vector3d point) {
            double share = new Vector3d(point).sub(from).dot(new Vector3d(to).sub(from)) / from.distanceSquared(to);
            return new Vector3d(from).lerp(to, Math.max(0, Math.min(1, share))).distance(point);
        }
    }

    @ParameterizedTest
    @CsvSource({"oak, SUMMER", "conifer, SUMMER", "birch, WINTER", "palm, SUMMER", "hazel, AUTUMN"})
    void aLevelIsAsFarFromTheFullTreeAsItSays(String id, Season season) {
        List<TreeDetail> details = Arboretum.GROWER
                .grow(Arboretum.LIBRARY.named(id), 2, Age.MATURE, season)
                .details();
        List<Triangle> full = triangles(details.get(0));

        for (TreeDetail detail : details.subList(1, details.size())) {
            List<Triangle> coarse = triangles(detail);
            assertThat(Math.max(departure(full, coarse, 2500), departure(coarse, full, 1000)) / detail.errorMetres())
                    .as("a level of %d triangles", coarse.size())
                    .isBetween(0.78, 1.22);
        }
    }

    /** The distance within which 95% of one surface lies from the other. */
    private static double departure(List<Triangle> from, List<Triangle> to, int points) {
        double[] areaUpTo =
                from.stream().mapToDouble(face -> face.normal().length()).toArray();
        Arrays.parallelPrefix(areaUpTo, Double::sum);
        double[] spheres = to.stream()
                .flatMapToDouble(face -> Arrays.stream(new double[] {
                    face.a.x, face.a.y, face.a.z, Math.max(face.a.distance(face.b), face.a.distance(face.c))
                }))
                .toArray();
        Random random = new Random(5);
        double[] distances = new double[points];
        Arrays.setAll(distances, index -> {
            Triangle face = from.get(~Arrays.binarySearch(areaUpTo, random.nextDouble(areaUpTo[from.size() - 1])));
            double first = random.nextDouble();
            double second = random.nextDouble();
            Vector3d point = new Vector3d(face.a)
                    .mul(Math.min(first, second))
                    .fma(Math.abs(first - second), face.b)
                    .fma(1 - Math.max(first, second), face.c);
            double nearest = 1000;
            for (int at = 0; at < spheres.length; at += 4) {
                double reach = nearest + spheres[at + 3];
                if (point.distanceSquared(spheres[at], spheres[at + 1], spheres[at + 2]) < reach * reach) {
                    nearest = Math.min(nearest, to.get(at / 4).distance(point));
                }
            }
            return nearest;
        });
        Arrays.sort(distances);
        return distances[points * 95 / 100];
    }

    private static List<Triangle> triangles(TreeDetail detail) {
        List<Triangle> triangles = new ArrayList<>();
        for (PlantMesh mesh : List.of(detail.bark(), detail.leaves())) {
            for (int at = 0; at < mesh.indices().length; at += 3) {
                Vector3d a = vector(mesh.positions(), mesh.indices()[at]);
                Vector3d b = vector(mesh.positions(), mesh.indices()[at + 1]);
                Vector3d c = vector(mesh.positions(), mesh.indices()[at + 2]);
                triangles.add(new Triangle(a, b, c, new Vector3d(b).sub(a).cross(new Vector3d(c).sub(a))));
            }
        }
        return triangles;
    }
}
