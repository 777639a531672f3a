package org.verdure.tree.internal.raster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.verdure.api.Workers;
import org.verdure.api.species.Colour;
import org.verdure.api.tree.Impostor;
import org.verdure.api.tree.Material;
import org.verdure.api.tree.PlantMesh;
import org.verdure.api.tree.Texture;
import org.verdure.api.tree.TreeDetail;
import org.verdure.api.tree.TreeModel;
import org.verdure.tree.internal.texture.Pyramid;
import org.verdure.tree.internal.texture.Texels;

/** Draws a tree from every direction of an {@link Impostor}, four samples to a texel. */
public final class ImpostorBaker {
    /** Its leaves are a few texels across, so a finer level would cost more and look much the same. */
    private static final int DETAIL = 3;

    private static final int SIDE = Texture.SIZE / Impostor.VIEWS;
    private static final int MIPS = Integer.numberOfTrailingZeros(Texture.SIZE) + 1;

    // The channels of a triangle's look and of a texel. Coverage comes first, as Pyramid needs.
    private static final int RED = 1;
    private static final int NORMAL_X = 4;
    private static final int SKY = 7;
    private static final int TRANSLUCENCY = 8;
    private static final int DEPTH = 9;
    private static final int CHANNELS = 10;

    private final TreeDetail detail;
    private final Stencil stencil;
    private final float centreHeight;
    private final float radius;
    private final float[] looks;
    private final List<int[]> colour = emptyMips();
    private final List<int[]> shape = emptyMips();
    private final List<int[]> depth = emptyMips();
    /** Each view as one texel, from which the smallest mips are made. */
    private final float[] viewMeans = new float[Impostor.VIEWS * Impostor.VIEWS * CHANNELS];

    private ImpostorBaker(TreeModel model) {
        detail = model.details().get(Math.min(DETAIL, model.details().size() - 1));
        stencil = Stencil.of(model.leaves());
        centreHeight = model.heightMetres() / 2;
        // A margin keeps neighbouring pictures from bleeding into each other.
        radius = Math.max(reach(detail.bark()), reach(detail.leaves())) * (1 + 2f / SIDE);
        looks = new float[(detail.bark().triangleCount() + detail.leaves().triangleCount()) * CHANNELS];
        describe(detail.bark(), model.bark(), 0);
        describe(detail.leaves(), model.leaves(), detail.bark().triangleCount());
    }

    public static Impostor bake(TreeModel model, Workers workers) {
        ImpostorBaker baker = new ImpostorBaker(model);
        workers.forEach(Impostor.VIEWS, baker::bakeRow);
        List<float[]> smallest = Pyramid.of(baker.viewMeans, Impostor.VIEWS, CHANNELS);
        for (int level = 1; level < smallest.size(); level++) {
            baker.pack(smallest.get(level), Impostor.VIEWS >> level, MIPS - smallest.size() + level, 0, 0);
        }
        return new Impostor(
                baker.centreHeight,
                baker.radius,
                new Texture(Texture.SIZE, baker.colour),
                new Texture(Texture.SIZE, baker.shape),
                new Texture(Texture.SIZE, baker.depth));
    }

    private void bakeRow(int row) {
        Rasteriser rasteriser = new Rasteriser(2 * SIDE, new Vector3f(0, centreHeight, 0), radius);
        float[] texels = new float[SIDE * SIDE * CHANNELS];
        for (int column = 0; column < Impostor.VIEWS; column++) {
            rasteriser.lookFrom(Impostor.viewDirection(column, row, new Vector3f()));
            rasteriser.draw(detail.leaves(), detail.bark().triangleCount(), stencil, true);
            rasteriser.draw(detail.bark(), 0, Stencil.SOLID, false);
            Arrays.fill(texels, 0);
            for (int texel = 0; texel < SIDE * SIDE; texel++) {
                resolve(rasteriser, texel, texels);
            }
            List<float[]> levels = Pyramid.of(texels, SIDE, CHANNELS);
            for (int mip = 0; mip < levels.size(); mip++) {
                pack(levels.get(mip), SIDE >> mip, mip, column, row);
            }
            System.arraycopy(
                    levels.get(levels.size() - 1), 0, viewMeans, (row * Impostor.VIEWS + column) * CHANNELS, CHANNELS);
        }
    }

    private void resolve(Rasteriser rasteriser, int texel, float[] texels) {
        int at = texel * CHANNELS;
        int hits = 0;
        for (int sample = 0; sample < 4; sample++) {
            int pixel = (texel / SIDE * 2 + sample / 2) * 2 * SIDE + texel % SIDE * 2 + sample % 2;
            int triangle = rasteriser.triangleAt(pixel);
            if (triangle != Rasteriser.NONE) {
                hits++;
                for (int channel = RED; channel < DEPTH; channel++) {
                    texels[at + channel] += looks[triangle * CHANNELS + channel];
                }
                texels[at + DEPTH] += rasteriser.depthAt(pixel);
            }
        }
        if (hits > 0) {
            texels[at] = hits / 4f;
            float share = 1f / hits;
            for (int channel = RED; channel < CHANNELS; channel++) {
                texels[at + channel] *= share;
            }
        }
    }

    /** Writes a square of texels into one mip, at a place counted in such squares. */
    private void pack(float[] texels, int side, int mip, int column, int row) {
        int[] colours = colour.get(mip);
        int[] shapes = shape.get(mip);
        int[] depths = depth.get(mip);
        for (int y = 0; y < side; y++) {
            int to = (row * side + y) * (Texture.SIZE >> mip) + column * side;
            for (int x = 0; x < side; x++, to++) {
                int at = (y * side + x) * CHANNELS;
                if (x % 2 == 1 && texels[at] == 0 && texels[at - CHANNELS] == 0) {
                    // Two holes under one coarser texel are alike, and most of a picture is holes.
                    colours[to] = colours[to - 1];
                    shapes[to] = shapes[to - 1];
                    depths[to] = depths[to - 1];
                    continue;
                }
                colours[to] = Texels.srgb(texels[at + RED], texels[at + RED + 1], texels[at + RED + 2], texels[at]);
                shapes[to] = Texels.linear(
                        0.5f + texels[at + NORMAL_X] / 2,
                        0.5f + texels[at + NORMAL_X + 2] / 2,
                        0.5f + texels[at + NORMAL_X + 1] / 2,
                        texels[at + SKY]);
                depths[to] = Texels.linear(0.5f + texels[at + DEPTH] / 2, texels[at + TRANSLUCENCY], 0, 1);
            }
        }
    }

    /** A triangle covers only a few texels, so one look serves for all of it. */
    private void describe(PlantMesh mesh, Material material, int firstTriangle) {
        int mean = Texels.mean(material.colour());
        Colour albedo = new Colour(Texels.decoded(mean), Texels.decoded(mean >> 8), Texels.decoded(mean >> 16));
        float translucency = (Texels.mean(material.surface()) >>> 24) / 255f;
        for (int corner = 0; corner < mesh.indices().length; corner++) {
            int vertex = mesh.indices()[corner];
            int at = (firstTriangle + corner / 3) * CHANNELS;
            Colour tinted = albedo.times(material.tint(mesh.shade()[2 * vertex + 1]));
            looks[at + RED] += (float) tinted.red() / 3;
            looks[at + RED + 1] += (float) tinted.green() / 3;
            looks[at + RED + 2] += (float) tinted.blue() / 3;
            for (int axis = 0; axis < 3; axis++) {
                looks[at + NORMAL_X + axis] += mesh.normals()[3 * vertex + axis] / 3;
            }
            looks[at + SKY] += mesh.shade()[2 * vertex] / 3;
            looks[at + TRANSLUCENCY] = translucency;
        }
    }

    /** The furthest that a mesh reaches from the centre. What is buried does not count. */
    private float reach(PlantMesh mesh) {
        float[] positions = mesh.positions();
        float squared = 0;
        for (int at = 0; at < positions.length; at += 3) {
            squared = Math.max(
                    squared,
                    Vector3f.lengthSquared(
                            positions[at], Math.max(0, positions[at + 1]) - centreHeight, positions[at + 2]));
        }
        return (float) Math.sqrt(squared);
    }

    private static List<int[]> emptyMips() {
        List<int[]> mips = new ArrayList<>();
        for (int size = Texture.SIZE; size >= 1; size /= 2) {
            mips.add(new int[size * size]);
        }
        return mips;
    }
}
