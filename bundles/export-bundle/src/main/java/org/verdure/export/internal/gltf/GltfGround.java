package org.verdure.export.internal.gltf;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.verdure.api.field.Channel;
import org.verdure.api.field.Fields;
import org.verdure.api.field.ScalarField;
import org.verdure.api.math.Curves;
import org.verdure.api.math.Region;
import org.verdure.api.scene.VegetationLayer;
import org.verdure.api.species.Colour;

/** A region's ground as a grid with vertex colours, and the water on it. Low plants are only a colour here. */
final class GltfGround {
    private static final int MAX_CELLS_ALONG_A_SIDE = 512;
    private static final Colour SOIL = new Colour(0.1, 0.075, 0.045);
    private static final Colour SAND = new Colour(0.52, 0.43, 0.28);
    private static final Colour ROCK = new Colour(0.24, 0.23, 0.21);
    private static final Colour PAVING = new Colour(0.17, 0.17, 0.17);
    private static final List<Double> WATER = List.of(0.02, 0.13, 0.17, 0.8);

    private final Fields fields;
    private final List<VegetationLayer> layers;
    private final Region region;
    private final int columns;
    private final int rows;

    GltfGround(Fields fields, List<VegetationLayer> layers, Region region) {
        this.fields = fields;
        this.layers = layers;
        this.region = region;
        double cellMetres = Math.max(1, Math.max(region.width(), region.depth()) / MAX_CELLS_ALONG_A_SIDE);
        columns = (int) Math.ceil(region.width() / cellMetres) + 1;
        rows = (int) Math.ceil(region.depth() / cellMetres) + 1;
    }

    /** Returns the nodes that it adds. */
    List<Integer> addTo(Glb glb) {
        ScalarField waterDepth = channel(Channel.WATER_DEPTH);
        ScalarField beach = channel(Channel.BEACH);
        ScalarField cliff = channel(Channel.CLIFF);
        float[] positions = new float[3 * columns * rows];
        float[] normals = new float[positions.length];
        float[] colours = new float[positions.length];
        float[] depths = new float[columns * rows];
        Vector3d normal = new Vector3d();
        for (int vertex = 0; vertex < depths.length; vertex++) {
            int row = vertex / columns;
            double x = Curves.lerp(region.minX(), region.maxX(), vertex % columns / (columns - 1.0));
            double z = Curves.lerp(region.minZ(), region.maxZ(), row / (rows - 1.0));
            put(positions, vertex, x - region.centreX(), fields.heightAt(x, z), z - region.centreZ());
            fields.normalAt(x, z, normal);
            put(normals, vertex, normal.x, normal.y, normal.z);
            Colour colour = planted(SOIL.mix(SAND, beach.at(x, z)).mix(ROCK, cliff.at(x, z)), x, z);
            put(colours, vertex, colour.red(), colour.green(), colour.blue());
            depths[vertex] = (float) waterDepth.at(x, z);
        }
        Map<String, Integer> ground = Map.of(
                "POSITION", glb.attribute(positions, 3),
                "NORMAL", glb.attribute(normals, 3),
                "COLOR_0", glb.attribute(colours, 3));
        List<Integer> nodes = new ArrayList<>();
        nodes.add(node(
                glb,
                "ground",
                ground,
                cells().flatMap(this::triangles).toArray(),
                "OPAQUE",
                Map.of("metallicFactor", 0)));
        int[] wet = cells().filter(cell -> triangles(cell).anyMatch(corner -> depths[corner] > 0))
                .flatMap(this::triangles)
                .toArray();
        if (wet.length > 0) {
            // On the bank the depth is negative, so the surface passes under the ground at the shore.
            for (int vertex = 0; vertex < depths.length; vertex++) {
                positions[3 * vertex + 1] += depths[vertex];
            }
            Map<String, Object> look = Map.of("baseColorFactor", WATER, "metallicFactor", 0, "roughnessFactor", 0.1);
            nodes.add(node(glb, "water", Map.of("POSITION", glb.attribute(positions, 3)), wet, "BLEND", look));
        }
        return nodes;
    }

    private Colour planted(Colour bare, double x, double z) {
        if (fields.sites().covers(x, z)) {
            return PAVING;
        }
        Colour colour = bare;
        for (VegetationLayer layer : layers) {
            int cover = layer.groundColourAt(x, z);
            colour = colour.mix(Colour.ofSrgb(Integer.reverseBytes(cover) >>> 8), (cover >>> 24) / 255.0);
        }
        return colour;
    }

    /** Each cell's north-west vertex. */
    private IntStream cells() {
        return IntStream.range(0, columns * (rows - 1)).filter(vertex -> vertex % columns < columns - 1);
    }

    private IntStream triangles(int cell) {
        return IntStream.of(cell, cell + columns, cell + 1, cell + 1, cell + columns, cell + columns + 1);
    }

    private ScalarField channel(Channel channel) {
        return fields.channel(channel).orElse((x, z) -> 0);
    }

    private static void put(float[] vectors, int vertex, double x, double y, double z) {
        vectors[3 * vertex] = (float) x;
        vectors[3 * vertex + 1] = (float) y;
        vectors[3 * vertex + 2] = (float) z;
    }

    private static int node(
            Glb glb,
            String name,
            Map<String, Integer> attributes,
            int[] indices,
            String alphaMode,
            Map<String, ?> look) {
        int material = glb.add("materials", Map.of("name", name, "alphaMode", alphaMode, "pbrMetallicRoughness", look));
        Map<String, Object> primitive =
                Map.of("attributes", attributes, "indices", glb.indices(indices), "material", material);
        int mesh = glb.add("meshes", Map.of("name", name, "primitives", List.of(primitive)));
        return glb.add("nodes", Map.of("name", name, "mesh", mesh));
    }
}
