package org.verdure.api.scene;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.verdure.api.Require;
import org.verdure.api.math.Region;
import org.verdure.api.tree.TreeGrower;

/** Writes a part of a world for other programs. Thread-safe; equal arguments give equal bytes. */
@ProviderType
public interface RegionExporter {
    /**
     * How the trees are stored.
     *
     * @param detailLevel 0 for full detail; past a tree's coarsest level, that level
     * @param variants how many models each species has at each age
     * @param instanced whether to use {@code EXT_mesh_gpu_instancing}, which some importers ignore, rather than a node
     *     for each tree
     */
    record Options(int detailLevel, int variants, boolean instanced) {
        public Options {
            Require.within("the detail level", detailLevel, 0, 99);
            Require.within("the number of variants", variants, 1, TreeGrower.VARIANTS);
        }
    }

    /**
     * Writes ground, water, trees and shrubs as binary glTF, with each mesh stored once. The file's origin is the
     * region's centre at elevation zero, and its root node's extras give that point on the map. The stream stays open.
     *
     * @return how many plants were written
     */
    int writeGlb(World world, List<VegetationLayer> layers, Region region, Options options, OutputStream out)
            throws IOException;
}
