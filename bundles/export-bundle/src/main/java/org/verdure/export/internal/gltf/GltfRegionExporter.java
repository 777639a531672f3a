package org.verdure.export.internal.gltf;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.joml.Vector2d;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.verdure.api.field.Georeference;
import org.verdure.api.math.Region;
import org.verdure.api.placement.Plant;
import org.verdure.api.scene.RegionExporter;
import org.verdure.api.scene.VegetationLayer;
import org.verdure.api.scene.World;
import org.verdure.api.species.Age;
import org.verdure.api.species.Species;
import org.verdure.api.tree.TreeGrower;
import org.verdure.api.tree.TreeModel;

/** Writes a region as its ground and one node for each kind of tree, under which that kind's plants stand. */
@Component
public final class GltfRegionExporter implements RegionExporter {
    /** Plants that share a model. */
    private record Kind(String species, Age age, int variant) {
        static final Comparator<Kind> ORDER =
                Comparator.comparing(Kind::species).thenComparing(Kind::age).thenComparingInt(Kind::variant);

        String name() {
            return species + "-" + age.name().toLowerCase(Locale.ROOT) + "-" + variant;
        }
    }

    private final TreeGrower grower;

    @Activate
    public GltfRegionExporter(@Reference TreeGrower grower) {
        this.grower = grower;
    }

    @Override
    public int writeGlb(World world, List<VegetationLayer> layers, Region region, Options options, OutputStream out)
            throws IOException {
        SortedMap<Kind, List<Plant>> stands = new TreeMap<>(Kind.ORDER);
        layers.stream()
                .flatMap(layer -> layer.population().stream())
                .forEach(population -> population.forEach(
                        region,
                        world.workers(),
                        plant -> stands.computeIfAbsent(
                                        new Kind(plant.species(), plant.age(), plant.variant() % options.variants()),
                                        kind -> new ArrayList<>())
                                .add(plant)));
        List<Kind> kinds = List.copyOf(stands.keySet());
        TreeModel[] models = new TreeModel[kinds.size()];
        world.workers().forEach(models.length, index -> models[index] = grow(kinds.get(index), world));

        Glb glb = new Glb();
        List<Integer> children = new ArrayList<>(new GltfGround(world.fields(), layers, region).addTo(glb));
        GltfTrees trees = new GltfTrees(glb);
        int index = 0;
        for (Map.Entry<Kind, List<Plant>> stand : stands.entrySet()) {
            TreeModel model = models[index++];
            List<Integer> meshes = trees.meshes(
                    model, Math.min(options.detailLevel(), model.details().size() - 1));
            GltfStand plants = new GltfStand(glb, meshes, model.heightMetres(), region);
            List<Integer> nodes =
                    options.instanced() ? plants.instanced(stand.getValue()) : plants.nodes(stand.getValue());
            children.add(glb.add("nodes", Map.of("name", stand.getKey().name(), "children", nodes)));
        }
        Map<String, Object> place = placeOnTheMap(world.fields().georeference(), region);
        glb.write(List.of(glb.add("nodes", Map.of("name", "region", "children", children, "extras", place))), out);
        return stands.values().stream().mapToInt(List::size).sum();
    }

    private TreeModel grow(Kind kind, World world) {
        Species species = world.species().stream()
                .filter(installed -> installed.id().equals(kind.species()))
                .findFirst()
                .orElseThrow();
        return grower.grow(species, kind.variant(), kind.age(), world.season());
    }

    private static Map<String, Object> placeOnTheMap(Georeference georeference, Region region) {
        Vector2d centre = georeference.mapFromWorld(region.centreX(), region.centreZ(), new Vector2d());
        Map<String, Object> place = new TreeMap<>(Map.of("originEasting", centre.x, "originNorthing", centre.y));
        georeference.wellKnownText().ifPresent(crs -> place.put("crs", crs));
        return place;
    }
}
