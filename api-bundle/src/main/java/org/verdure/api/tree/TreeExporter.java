package org.verdure.api.tree;

import java.io.IOException;
import java.io.OutputStream;
import org.osgi.annotation.versioning.ProviderType;

/** Writes trees for other programs. Thread-safe; equal arguments give equal bytes. */
@ProviderType
public interface TreeExporter {
    /**
     * Writes one detail level as binary glTF, with its textures and with materials named {@code bark} and {@code leaves}.
     * The stream stays open.
     */
    void writeGlb(TreeModel model, int detailLevel, OutputStream out) throws IOException;
}
