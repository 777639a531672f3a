package org.verdure.export.internal.gltf;

import java.util.Arrays;
import org.joml.Vector3f;
import org.verdure.api.tree.PlantMesh;

/** Gives a mesh the tangents that glTF's normal maps need. */
final class Tangents {
    private Tangents() {}

    /** For each vertex, the unit direction of rising u, then the sign that turns the bitangent against v. */
    static float[] of(PlantMesh mesh) {
        Vector3f[] alongU = zeros(mesh.vertexCount());
        Vector3f[] alongV = zeros(mesh.vertexCount());
        int[] indices = mesh.indices();
        float[] uvs = mesh.uvs();
        for (int at = 0; at < indices.length; at += 3) {
            int a = indices[at];
            int b = indices[at + 1];
            int c = indices[at + 2];
            Vector3f first = vector(mesh.positions(), b).sub(vector(mesh.positions(), a));
            Vector3f second = vector(mesh.positions(), c).sub(vector(mesh.positions(), a));
            float firstU = uvs[2 * b] - uvs[2 * a];
            float firstV = uvs[2 * b + 1] - uvs[2 * a + 1];
            float secondU = uvs[2 * c] - uvs[2 * a];
            float secondV = uvs[2 * c + 1] - uvs[2 * a + 1];
            float sign = Math.signum(firstU * secondV - secondU * firstV);
            for (int corner = at; corner < at + 3; corner++) {
                alongU[indices[corner]].fma(sign * secondV, first).fma(-sign * firstV, second);
                alongV[indices[corner]].fma(sign * firstU, second).fma(-sign * secondU, first);
            }
        }
        float[] tangents = new float[4 * mesh.vertexCount()];
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Vector3f normal = vector(mesh.normals(), vertex);
            Vector3f tangent = alongU[vertex].fma(-alongU[vertex].dot(normal), normal);
            if (tangent.lengthSquared() < 1e-30f) {
                // At the point of a cone u has no direction, and any will do.
                normal.cross(Math.abs(normal.x) < 0.7f ? new Vector3f(1, 0, 0) : new Vector3f(0, 1, 0), tangent);
            }
            tangent.normalize();
            tangents[4 * vertex] = tangent.x;
            tangents[4 * vertex + 1] = tangent.y;
            tangents[4 * vertex + 2] = tangent.z;
            tangents[4 * vertex + 3] = normal.cross(tangent).dot(alongV[vertex]) > 0 ? -1 : 1;
        }
        return tangents;
    }

    private static Vector3f vector(float[] values, int vertex) {
        return new Vector3f(values[3 * vertex], values[3 * vertex + 1], values[3 * vertex + 2]);
    }

    private static Vector3f[] zeros(int count) {
        Vector3f[] vectors = new Vector3f[count];
        Arrays.setAll(vectors, index -> new Vector3f());
        return vectors;
    }
}
