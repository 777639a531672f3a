package org.verdure.tree.internal.mesh;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.verdure.api.tree.PlantMesh;
import org.verdure.tree.internal.growth.Leaf;
import org.verdure.tree.internal.growth.Ring;
import org.verdure.tree.internal.growth.Stem;

/** The fidelity law's full tree, vertex for vertex as EZ-Tree writes it: open tubes, and square cards. */
final class FidelityMesh {
    private static final double NORMAL_SPREAD = 0.35;
    private static final double UNIT = 1 / Math.sqrt(1 + NORMAL_SPREAD * NORMAL_SPREAD);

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

    /** A {@code crossed} leaf has a second card, a quarter turn about its axis from the first. */
    static PlantMesh leaves(List<Leaf> leaves, boolean crossed, SkyGrid sky) {
        int cards = (crossed ? 2 : 1) * leaves.size();
        MeshBuilder mesh = new MeshBuilder(4 * cards, 2 * cards);
        Vector3d side = new Vector3d();
        Vector3d back = new Vector3d();
        for (Leaf leaf : leaves) {
            mesh.setShade(sky.skyAt(leaf.centre()), leaf.tone());
            mesh.setSlots(leaf.slots());
            card(mesh, leaf, leaf.axis().cross(leaf.normal(), side), leaf.normal());
            if (crossed) {
                card(mesh, leaf, leaf.normal().negate(back), side);
            }
        }
        return mesh.build();
    }

    private static void card(MeshBuilder mesh, Leaf leaf, Vector3dc side, Vector3dc normal) {
        int first = mesh.vertexCount();
        corner(mesh, leaf, side, normal, -0.5, 1);
        corner(mesh, leaf, side, normal, -0.5, 0);
        corner(mesh, leaf, side, normal, 0.5, 0);
        corner(mesh, leaf, side, normal, 0.5, 1);
        mesh.triangle(first, first + 1, first + 2);
        mesh.triangle(first, first + 2, first + 3);
    }

    private static void corner(
            MeshBuilder mesh, Leaf leaf, Vector3dc side, Vector3dc normal, double across, double along) {
        Vector3d offset = side.mul(across, new Vector3d()).fma(along, leaf.axis());
        Vector3d position = leaf.root().fma(leaf.length(), offset, new Vector3d());
        offset.mul(NORMAL_SPREAD / Math.sqrt(across * across + along * along))
                .add(normal)
                .mul(UNIT);
        mesh.vertex(position, offset, 0.5 + across, 1 - along, along);
    }
}
