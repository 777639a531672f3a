package org.verdure.api.tree;

/**
 * A mesh cut into compact pieces that are culled and drawn one by one. The arrays are shared: never write to them.
 *
 * @param vertexStarts where each cluster begins in {@code vertices}, then where the last ends
 * @param triangleStarts where each cluster begins, counted in triangles, then where the last ends
 * @param vertices indices of the mesh's vertices
 * @param corners three for each triangle, counted from the cluster's first entry in {@code vertices}
 * @param spheres x, y, z and radius around each cluster at rest, in model metres
 */
public record Clusters(int[] vertexStarts, int[] triangleStarts, int[] vertices, byte[] corners, float[] spheres) {
    /** The most vertices, and the most triangles, in one cluster. */
    public static final int CAPACITY = 128;

    public int count() {
        return vertexStarts.length - 1;
    }
}
