package org.verdure.export.internal.gltf;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.verdure.api.field.Fields;
import org.verdure.api.math.Region;
import org.verdure.api.scene.BlockPage;

/** A region's buildings as one mesh. Each triangle has vertices of its own, since not every importer makes normals. */
final class GltfBlocks {
    private static final List<Double> PLASTER = List.of(0.45, 0.42, 0.37, 1.0);

    private GltfBlocks() {}

    /** Returns the node, if there are any buildings. */
    static OptionalInt addTo(Glb glb, Fields fields, Region region) {
        BlockPage page = BlockPage.of(fields, region);
        FloatBuffer positions = FloatBuffer.allocate(3 * page.triangles().length);
        FloatBuffer normals = FloatBuffer.allocate(positions.capacity());
        Vector3d[] corners = new Vector3d[3];
        for (int at = 0; at < page.triangles().length; at += 3) {
            for (int corner = 0; corner < 3; corner++) {
                int first = 3 * page.triangles()[at + corner];
                corners[corner] = new Vector3d(Arrays.copyOfRange(page.positions(), first, first + 3))
                        .add(page.originX() - region.centreX(), 0, page.originZ() - region.centreZ());
            }
            Vector3d normal =
                    corners[1].sub(corners[0], new Vector3d()).cross(corners[2].sub(corners[0], new Vector3d()));
            // A triangle with no area has no normal.
            if (normal.normalize().isFinite()) {
                for (Vector3d corner : corners) {
                    Vertices.put(positions, corner);
                    Vertices.put(normals, normal);
                }
            }
        }
        if (positions.position() == 0) {
            return OptionalInt.empty();
        }
        Map<String, Integer> attributes = Map.of(
                "POSITION", glb.positions(Vertices.written(positions)),
                "NORMAL", glb.attribute(Vertices.written(normals), 3));
        int[] indices = IntStream.range(0, positions.position() / 3).toArray();
        int material = glb.material("buildings", Map.of("baseColorFactor", PLASTER), Map.of());
        return OptionalInt.of(glb.meshNode("buildings", glb.primitive(attributes, indices, material)));
    }
}
