package org.verdure.tree.internal.mesh;

import java.util.List;
import org.joml.Vector3d;
import org.verdure.api.tree.PlantMesh;
import org.verdure.tree.internal.growth.Leaf;
import org.verdure.tree.internal.growth.Ring;
import org.verdure.tree.internal.growth.Stem;

/** The fidelity law's full tree, vertex for vertex as EZ-Tree writes it: open tubes, and square cards. */
final class FidelityMesh {
    private static final double NORMAL_SPREAD = 0.35;
    /** Across and along, for each corner of a card. */
    private static final double[] CORNERS = {-0.5, 1, -0.5, 0, 0.5, 0, 0.5, 1};

    private FidelityMesh() {}

    static PlantMesh bark(List<Stem> stems, Tubes tubes) {
        for (Stem stem : stems) {
            double repeats = Math.max(1, Math.round(0.5 * stem.base().radius()));
            Tubes.Loop last = null;
            for (int index = 0; index < stem.rings().size(); index++) {
                Ring ring = stem.rings().get(index);
                Tubes.Loop loop = tubes.ring(stem, ring, ring.sides(), ring.radius(), 0, repeats, index % 2);
                if (last != null) {
                    tubes.band(last, loop);
                }
                last = loop;
            }
        }
        return tubes.mesh().build();
    }

    static PlantMesh leaves(List<LitLeaf> leaves) {
        MeshBuilder mesh = new MeshBuilder(4 * leaves.size(), 2 * leaves.size());
        Vector3d side = new Vector3d();
        Vector3d offset = new Vector3d();
        Vector3d position = new Vector3d();
        double[] spread = new double[4];
        double[] unit = new double[4];
        for (int corner = 0; corner < 4; corner++) {
            spread[corner] = NORMAL_SPREAD / Math.hypot(CORNERS[2 * corner], CORNERS[2 * corner + 1]);
            unit[corner] = 1 / Math.hypot(1, NORMAL_SPREAD);
        }
        for (LitLeaf lit : leaves) {
            Leaf leaf = lit.leaf();
            leaf.axis().cross(leaf.normal(), side);
            mesh.setShade(lit.sky(), leaf.tone());
            mesh.setSlots(leaf.slots());
            int first = mesh.vertexCount();
            for (int corner = 0; corner < 4; corner++) {
                double across = CORNERS[2 * corner];
                double along = CORNERS[2 * corner + 1];
                side.mul(across, offset).fma(along, leaf.axis());
                leaf.root().fma(leaf.length(), offset, position);
                offset.mul(spread[corner]).add(leaf.normal()).mul(unit[corner]);
                mesh.vertex(position, offset, 0.5 + across, 1 - along, along);
            }
            mesh.triangle(first, first + 1, first + 2);
            mesh.triangle(first, first + 2, first + 3);
        }
        return mesh.build();
    }
}
