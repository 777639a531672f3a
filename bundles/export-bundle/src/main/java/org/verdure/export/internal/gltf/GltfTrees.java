package org.verdure.export.internal.gltf;

import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.verdure.api.species.Colour;
import org.verdure.api.tree.Material;
import org.verdure.api.tree.PlantMesh;
import org.verdure.api.tree.TreeDetail;
import org.verdure.api.tree.TreeModel;

/** Adds trees' meshes to one file. Trees that share a material share it there too. */
final class GltfTrees {
    /** The names of a tree's meshes and materials, in order. */
    static final List<String> PARTS = List.of("bark", "leaves");

    private final Glb glb;
    private final IdentityHashMap<Material, Integer> materials = new IdentityHashMap<>();

    GltfTrees(Glb glb) {
        this.glb = glb;
    }

    /** The indices of the bark's mesh, and of the leaves' if there are any. */
    List<Integer> meshes(TreeModel model, int level) throws IOException {
        TreeDetail detail = model.details().get(level);
        int bark = mesh(PARTS.get(0), detail.bark(), model.bark(), false);
        return detail.leaves().triangleCount() == 0
                ? List.of(bark)
                : List.of(bark, mesh(PARTS.get(1), detail.leaves(), model.leaves(), true));
    }

    private int mesh(String name, PlantMesh mesh, Material material, boolean foliage) throws IOException {
        // Vertex colours can only darken, so the texture takes the brightest tint and they take the rest.
        Colour low = material.lowTint();
        Colour high = material.highTint();
        Colour gain =
                new Colour(most(low.red(), high.red()), most(low.green(), high.green()), most(low.blue(), high.blue()));
        if (!materials.containsKey(material)) {
            materials.put(material, GltfMaterials.add(glb, name, material, gain, foliage));
        }
        Map<String, Integer> attributes = Map.of(
                "POSITION", glb.attribute(mesh.positions(), 3),
                "NORMAL", glb.attribute(mesh.normals(), 3),
                "TANGENT", glb.attribute(Tangents.of(mesh), 4),
                "TEXCOORD_0", glb.attribute(mesh.uvs(), 2),
                "COLOR_0", glb.attribute(tints(mesh, material, gain), 3),
                "_SWAY", glb.attribute(mesh.sway(), 4),
                "_SHADE", glb.attribute(mesh.shade(), 2));
        Map<String, Object> primitive = Map.of(
                "attributes", attributes,
                "indices", glb.indices(mesh.indices()),
                "material", materials.get(material));
        return glb.add("meshes", Map.of("name", name, "primitives", List.of(primitive)));
    }

    private static float[] tints(PlantMesh mesh, Material material, Colour gain) {
        float[] tints = new float[3 * mesh.vertexCount()];
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Colour tint = material.tint(mesh.shade()[2 * vertex + 1]);
            tints[3 * vertex] = (float) (tint.red() / gain.red());
            tints[3 * vertex + 1] = (float) (tint.green() / gain.green());
            tints[3 * vertex + 2] = (float) (tint.blue() / gain.blue());
        }
        return tints;
    }

    private static double most(double low, double high) {
        return Math.max(1, Math.max(low, high));
    }
}
