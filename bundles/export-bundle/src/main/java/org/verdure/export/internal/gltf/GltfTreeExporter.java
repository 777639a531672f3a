package org.verdure.export.internal.gltf;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.osgi.service.component.annotations.Component;
import org.verdure.api.Workers;
import org.verdure.api.tree.TreeExporter;
import org.verdure.api.tree.TreeModel;

/** Writes a tree as one node, vertex for vertex as it was grown. */
@Component
public final class GltfTreeExporter implements TreeExporter {
    private final Pngs pngs = new Pngs();

    @Override
    public void writeGlb(TreeModel model, OutputStream out) throws IOException {
        Glb glb = new Glb();
        GltfLevels levels = new GltfTrees(glb, pngs).add(model.species(), model, 0);
        glb.write(levels.addNode(model.species(), Map.of(), Map.of(), levels.diameterMetres()), Workers.CALLER, out);
    }
}
