package org.verdure.export.internal.gltf;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.verdure.api.math.Region;
import org.verdure.api.placement.Plant;
import org.verdure.api.placement.PlantId;

/** Places one model's meshes at many plants. A lean becomes a tilt, since a node cannot shear. */
record GltfStand(Glb glb, List<Integer> meshes, double modelHeightMetres, Region region) {
    private static final String INSTANCING = "EXT_mesh_gpu_instancing";

    /** A node for each plant, with a child for each mesh. */
    List<Integer> nodes(List<Plant> plants) {
        List<Integer> nodes = new ArrayList<>();
        for (Plant plant : plants) {
            Map<String, Object> node = new TreeMap<>();
            node.put("name", plant.species() + " " + PlantId.format(plant.id()));
            node.put("translation", translation(plant));
            node.put("rotation", rotation(plant));
            node.put("scale", scale(plant));
            node.put("children", parts(Map.of()));
            nodes.add(glb.add("nodes", node));
        }
        return nodes;
    }

    /** A node for each mesh, which holds every plant. */
    List<Integer> instanced(List<Plant> plants) {
        glb.uses(INSTANCING);
        Map<String, Integer> attributes = Map.of(
                "TRANSLATION", attribute(plants, this::translation),
                "ROTATION", attribute(plants, GltfStand::rotation),
                "SCALE", attribute(plants, this::scale));
        return parts(Map.of("extensions", Map.of(INSTANCING, Map.of("attributes", attributes))));
    }

    private List<Integer> parts(Map<String, Object> shared) {
        return IntStream.range(0, meshes.size())
                .mapToObj(part -> {
                    Map<String, Object> node = new TreeMap<>(shared);
                    node.put("name", GltfTrees.PARTS.get(part));
                    node.put("mesh", meshes.get(part));
                    return glb.add("nodes", node);
                })
                .toList();
    }

    private int attribute(List<Plant> plants, Function<Plant, float[]> vector) {
        int width = vector.apply(plants.get(0)).length;
        float[] values = new float[width * plants.size()];
        for (int index = 0; index < plants.size(); index++) {
            System.arraycopy(vector.apply(plants.get(index)), 0, values, index * width, width);
        }
        return glb.attribute(values, width);
    }

    private float[] translation(Plant plant) {
        return new float[] {
            (float) (plant.x() - region.centreX()),
            (float) (plant.elevation() - plant.pose().embedMetres()),
            (float) (plant.z() - region.centreZ())
        };
    }

    private static float[] rotation(Plant plant) {
        Quaterniond turn = new Quaterniond()
                .rotationTo(0, 1, 0, plant.pose().leanX(), 1, plant.pose().leanZ())
                .rotateY(plant.headingRadians())
                .normalize();
        return new float[] {(float) turn.x, (float) turn.y, (float) turn.z, (float) turn.w};
    }

    private float[] scale(Plant plant) {
        float up = (float) (plant.heightMetres() / modelHeightMetres);
        float across = up * plant.pose().widthFactor();
        return new float[] {across, up, across};
    }
}
