package org.verdure.export.internal.gltf;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Component;
import org.verdure.api.Require;
import org.verdure.api.tree.TreeDetail;
import org.verdure.api.tree.TreeExporter;
import org.verdure.api.tree.TreeModel;

/** Writes a tree as a node with a bark mesh and a leaf mesh, vertex for vertex as it was grown. */
@Component
public final class GltfTreeExporter implements TreeExporter {
    @Override
    public void writeGlb(TreeModel model, int detailLevel, OutputStream out) throws IOException {
        TreeDetail detail = model.details()
                .get(Require.within(
                        "the detail level", detailLevel, 0, model.details().size() - 1));
        Glb glb = new Glb();
        List<Integer> meshes = new GltfTrees(glb).meshes(model, detailLevel);
        List<Integer> parts = new ArrayList<>();
        for (int part = 0; part < meshes.size(); part++) {
            parts.add(glb.add("nodes", Map.of("name", GltfTrees.PARTS.get(part), "mesh", meshes.get(part))));
        }
        int tree = glb.add(
                "nodes",
                Map.of(
                        "name",
                        model.species(),
                        "children",
                        parts,
                        "extras",
                        Map.of("detailLevel", detailLevel, "errorMetres", detail.errorMetres())));
        glb.write(List.of(tree), out);
    }
}
