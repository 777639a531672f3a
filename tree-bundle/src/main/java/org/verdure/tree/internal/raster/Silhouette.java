package org.verdure.tree.internal.raster;

import org.joml.Vector3d;
import org.joml.Vector3f;
import org.verdure.api.math.Bounds;
import org.verdure.api.tree.Material;
import org.verdure.api.tree.PlantMesh;

/** Measures how much of the view a plant hides, from two sides and from high up. Not thread-safe. */
public final class Silhouette {
    private static final int PIXELS = 112;

    private final Vector3f[] views = {
        new Vector3f(0.94f, 0.1f, 0.33f).normalize(),
        new Vector3f(-0.26f, 0.25f, 0.93f).normalize(),
        new Vector3f(-0.45f, 0.75f, -0.48f).normalize()
    };
    private final Rasteriser rasteriser;
    private final Stencil stencil;

    public Silhouette(Bounds box, Material leaves) {
        Vector3d min = new Vector3d(box.minX(), box.minY(), box.minZ());
        Vector3d size = new Vector3d(box.maxX(), box.maxY(), box.maxZ()).sub(min);
        rasteriser = new Rasteriser(
                PIXELS, new Vector3f().set(min.fma(0.5, size)), (float) (0.6 * size.get(size.maxComponent())));
        stencil = Stencil.of(leaves);
    }

    /** A positive number that is comparable between the levels of one plant. */
    public double of(PlantMesh bark, PlantMesh leaves) {
        double sum = 1e-4;
        for (Vector3f view : views) {
            rasteriser.lookFrom(view);
            rasteriser.draw(bark, 0, Stencil.SOLID, false);
            rasteriser.draw(leaves, 0, stencil, true);
            sum += rasteriser.coverage();
        }
        return sum;
    }
}
