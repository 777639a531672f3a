package org.verdure.tree.internal.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.verdure.api.math.Bounds;
import org.verdure.api.math.Curves;
import org.verdure.api.species.Species;
import org.verdure.api.tree.Material;
import org.verdure.api.tree.PlantMesh;
import org.verdure.api.tree.TreeDetail;
import org.verdure.tree.internal.growth.Leaf;
import org.verdure.tree.internal.growth.Ring;
import org.verdure.tree.internal.growth.Skeleton;
import org.verdure.tree.internal.growth.Stem;
import org.verdure.tree.internal.raster.Silhouette;
import org.verdure.tree.internal.raster.Stencil;
import org.verdure.tree.internal.texture.LeafForm;

/**
 * Meshes one skeleton ever more coarsely. Leaves overlap, so keeping their area would not keep the crown's density:
 * each level's leaves are sized by drawing it, until it hides as much of the sky as the full tree does.
 */
public final class DetailLevels {
    private static final int[] TRIANGLES = {25_000, 8_000, 2_500, 900};
    /** As shares of the plant's size: a pixel at 20, 45, 90 and 160 m, for 17 m at 1080p and 60 degrees. */
    private static final double[] ERRORS = {0.00126, 0.00283, 0.00566, 0.01007};
    /** The most that a level keeps of the triangles of the one before. */
    private static final double SHRINKAGE = 0.6;

    private static final double BARK_SHARE = 0.24;
    private static final int SKY_CELLS = 14_000;
    private static final int FIDELITY_SKY_CELLS = 700;
    private static final int FITTING_STEPS = 4;
    private static final double CLOSE_ENOUGH = 0.01;

    private final Species species;
    private final Skeleton skeleton;
    private final LeafForm form;
    private final Material leafMaterial;
    private final Bounds box;
    private final SkyGrid sky;
    private final List<LitLeaf> leaves;

    public DetailLevels(Species species, Skeleton skeleton, Material leafMaterial) {
        this.species = species;
        this.skeleton = skeleton;
        this.leafMaterial = leafMaterial;
        form = LeafForm.of(species);
        box = skeleton.bounds();
        double solid = form.cutOut()
                ? form.widthRatio() * Stencil.of(leafMaterial).solidShare()
                : LeafMesh.folded(form).area();
        sky = new SkyGrid(skeleton, solid, isFidelity() ? FIDELITY_SKY_CELLS : SKY_CELLS);
        leaves = new ArrayList<>(skeleton.leaves().size());
        skeleton.leaves().forEach(leaf -> leaves.add(LitLeaf.of(leaf, sky)));
    }

    /** The first {@code count} levels. */
    public List<TreeDetail> mesh(int count) {
        TreeDetail full = full();
        List<TreeDetail> details = new ArrayList<>(List.of(full));
        if (count > 1) {
            Silhouette silhouette = new Silhouette(box, leafMaterial);
            double target = silhouette.of(full.bark(), full.leaves());
            List<LitLeaf> kept = leaves;
            double scale = form.cutOut()
                    ? 1
                    : Math.sqrt(
                            LeafMesh.folded(form).area() / LeafMesh.flat(form).area());
            for (int level = 1; level < count; level++) {
                TreeDetail finer = details.get(level - 1);
                int budget = (int) Math.min(
                        TRIANGLES[level - 1],
                        SHRINKAGE
                                * (finer.bark().triangleCount() + finer.leaves().triangleCount()));
                double error = ERRORS[level - 1]
                        * Math.max(box.maxY(), Math.max(box.maxX() - box.minX(), box.maxZ() - box.minZ()));
                int barkBudget = (int) Math.max(barkShare(full) * budget, budget - 2.0 * kept.size());
                PlantMesh bark = new CoarseBark(
                                tubes(barkBudget, barkBudget), error, error * (leaves.isEmpty() ? 1.2 : 2.5))
                        .mesh(skeleton.stems(), barkBudget);
                kept = LeafMerger.merge(kept, Math.max(budget / 4, budget - bark.triangleCount()) / 2);
                Fit fit = fit(kept, scale, mesh -> silhouette.of(bark, mesh) / target);
                scale = fit.scale();
                details.add(new TreeDetail((float) error, bark, fit.mesh()));
            }
        }
        return details;
    }

    private record Fit(PlantMesh mesh, double scale) {}

    /** Secant steps on the logarithms of leaf size and of coverage against the full tree's. */
    private Fit fit(List<LitLeaf> kept, double guess, ToDoubleFunction<PlantMesh> coverage) {
        LeafMesh shape = LeafMesh.flat(form);
        double scale = guess;
        double slope = 0.6;
        PlantMesh mesh = shape.mesh(kept, scale);
        double miss = kept.isEmpty() ? 0 : Math.log(coverage.applyAsDouble(mesh));
        for (int step = 0; step < FITTING_STEPS && Math.abs(miss) > CLOSE_ENOUGH; step++) {
            double change = Curves.clamp(-miss / slope, -0.25, 0.25);
            scale *= Math.exp(change);
            mesh = shape.mesh(kept, scale);
            double next = Math.log(coverage.applyAsDouble(mesh));
            slope = Curves.clamp((next - miss) / change, 0.2, 2);
            miss = next;
        }
        return new Fit(mesh, scale);
    }

    /** Wood gets more of the triangles where leaves are few or small. */
    private double barkShare(TreeDetail full) {
        double leafArea = 0;
        for (Leaf leaf : skeleton.leaves()) {
            leafArea += leaf.length() * leaf.length() * form.widthRatio();
        }
        double crownArea = box.maxY() * (box.maxX() - box.minX());
        return full.leaves().triangleCount() == 0
                ? 1
                : Curves.lerp(0.7, BARK_SHARE, Curves.saturate(leafArea / crownArea));
    }

    private TreeDetail full() {
        int vertices = 0;
        int triangles = 0;
        for (Stem stem : skeleton.stems()) {
            for (Ring ring : stem.rings()) {
                vertices += ring.sides() + 1;
                triangles += 2 * ring.sides();
            }
            triangles -= 2 * stem.base().sides();
        }
        return isFidelity()
                ? new TreeDetail(
                        0, FidelityMesh.bark(skeleton.stems(), tubes(vertices, triangles)), FidelityMesh.leaves(leaves))
                : new TreeDetail(
                        0,
                        StitchedBark.mesh(skeleton.stems(), tubes(vertices, 2 * vertices)),
                        LeafMesh.folded(form).mesh(leaves, 1));
    }

    private Tubes tubes(int expectedVertices, int expectedTriangles) {
        return new Tubes(new MeshBuilder(expectedVertices, expectedTriangles), species, sky, box.maxY());
    }

    private boolean isFidelity() {
        return species.growth().fidelity() != null;
    }
}
