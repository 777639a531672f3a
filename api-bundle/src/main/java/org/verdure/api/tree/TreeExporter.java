package org.verdure.api.tree;

import java.io.IOException;
import java.io.OutputStream;
import org.osgi.annotation.versioning.ProviderType;

/** Writes trees for other programs. Thread-safe; equal arguments give equal bytes. */
@ProviderType
public interface TreeExporter {
    /**
     * Writes binary glTF with textures and every level of the model; {@link TreeModel#only} gives one level. The finest
     * has the materials {@code bark} and {@code leaves}, and the rest hang from it by {@code MSFT_lod}. The stream stays
     * open.
     */
    void writeGlb(TreeModel model, OutputStream out) throws IOException;
}
