package org.verdure.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.verdure.api.engine.DetailChooser;
import org.verdure.api.field.HeightFunction;
import org.verdure.api.interaction.Walker;
import org.verdure.api.math.Region;
import org.verdure.api.placement.PlacementSettings;
import org.verdure.api.scene.LayerStep;
import org.verdure.api.scene.RegionExporter.Options;
import org.verdure.embed.TreeKit;
import org.verdure.embed.Vegetation;
import org.verdure.embed.VegetationBuilder;
import org.verdure.grass.GrassPatch;
import org.verdure.grass.GrassSettings;
import org.verdure.tree.Tree;
import org.verdure.tree.TreeOptions;
import org.verdure.tree.forest.Forest;
import org.verdure.tree.forest.ForestOptions;

/** What a host does with {@link Vegetation}, each from a new builder. At a scale of 1 the terrain is 1 km². */
enum EntryPoint {
    PLANTS_IN("plants"),
    TREES_AROUND("trees"),
    ON_ISLAND("plants in a part"),
    ON_FILE_AND_EXCLUDE("plants"),
    SPECIES_FROM("species"),
    TREE("trees"),
    NEW_TREE("trees"),
    TREE_GLB("files"),
    NEW_FOREST("trees"),
    NEW_GRASS("patches"),
    COVERS("texels"),
    THOUSAND_FRAMES("trees"),
    REGION_GLB("plants"),
    INSTANCED_GLB("plants"),
    MEADOW_GLB("blades");

    private static final Vector3d EYE = new Vector3d(0, height(0, 0) + 2, 0);

    /** What the work's result counts. */
    final String unit;

    EntryPoint(String unit) {
        this.unit = unit;
    }

    private interface Use {
        int of(Vegetation vegetation) throws IOException;
    }

    /** Makes the inputs, and returns the work to time. */
    Callable<Integer> prepare(double scale, Path folder) throws IOException {
        Region land = Region.around(0, 0, 500 * Math.sqrt(scale));
        int few = (int) Math.ceil(5 * scale);
        return switch (this) {
            case PLANTS_IN ->
                () -> with(hills(land), scene -> scene.plantsIn(land).size());
            case TREES_AROUND -> () -> with(hills(land), EntryPoint::residentTrees);
            case ON_ISLAND ->
                () -> with(Vegetation.onIsland(), scene -> scene.plantsIn(land).size());
            case ON_FILE_AND_EXCLUDE -> {
                Path terrain = writeTerrain(land, folder);
                Path sites = writeSites(land, folder);
                yield () -> with(
                        Vegetation.on(terrain).exclude(sites),
                        scene -> scene.plantsIn(land).size());
            }
            case SPECIES_FROM -> {
                for (int table = 0; table < few; table++) {
                    Files.writeString(folder.resolve("oak-" + table + ".yaml"), "extends: oak\n");
                }
                yield () -> with(
                        hills(Region.around(0, 0, 50)).speciesFrom(folder),
                        scene -> scene.scene().awaitWorld().species().size());
            }
            case TREE, TREE_GLB -> () -> growTrees(few, new TreeKit()::newTree);
            case NEW_TREE -> () -> with(hills(land), scene -> growTrees(few, scene::newTree));
            case NEW_FOREST -> () -> with(hills(land), scene -> ownForest(scene, (int) (2200 * scale)));
            case NEW_GRASS -> () -> with(hills(land), scene -> ownGrass(scene, 60 * Math.sqrt(scale)));
            case COVERS -> () -> with(hills(land).grass(60), scene -> paintGround(scene, land));
            case THOUSAND_FRAMES -> playing(hills(land).grass(60).build());
            case REGION_GLB -> () -> with(hills(land), scene -> exportedPlants(scene, land, false));
            case INSTANCED_GLB -> () -> with(hills(land), scene -> exportedPlants(scene, land, true));
            case MEADOW_GLB -> () -> with(hills(land).grass(60), scene -> exportedBlades(scene, scale));
        };
    }

    private static double height(double x, double z) {
        return 300 + 25 * Math.sin(x / 170) * Math.cos(z / 230) + 0.02 * x;
    }

    private static VegetationBuilder hills(Region land) {
        return Vegetation.on(new HeightFunction(land, EntryPoint::height).threadSafe());
    }

    private static int with(VegetationBuilder builder, Use use) throws IOException {
        try (Vegetation vegetation = builder.build()) {
            return use.of(vegetation);
        }
    }

    private static int residentTrees(Vegetation scene) {
        return scene.treesAround(EYE).get(0).pages().stream()
                .mapToInt(page -> page.count())
                .sum();
    }

    private int growTrees(int count, Function<TreeOptions, Tree> maker) throws IOException {
        TreeKit writer = new TreeKit();
        for (int seed = 0; seed < count; seed++) {
            try (Tree tree = maker.apply(TreeOptions.DEFAULT.withSeed(seed))) {
                var model = tree.model();
                if (this == TREE_GLB) {
                    writer.writeGlb(model, OutputStream.nullOutputStream());
                }
            }
        }
        return count;
    }

    private static int ownForest(Vegetation scene, int count) {
        try (Forest forest = scene.newForest(
                ForestOptions.of(PlacementSettings.builder().count(count).build()))) {
            return forest.getPlacements().size();
        }
    }

    private static int ownGrass(Vegetation scene, double radiusMetres) {
        try (GrassPatch grass = scene.newGrass(GrassSettings.DEFAULT.withRadius(radiusMetres, true))) {
            return grass.update(new LayerStep(EYE, 0, true)).patches().size();
        }
    }

    private static int paintGround(Vegetation scene, Region land) {
        scene.covers().get(0).meadowAlbedo();
        return scene.covers()
                .get(0)
                .groundColourMap(land, (int) land.width() / 2)
                .texels()
                .length;
    }

    /** A walk of sixty frames a second in a settled scene, with a choice of detail in each. */
    private static Callable<Integer> playing(Vegetation scene) {
        int trees = residentTrees(scene);
        Walker walker = new Walker(scene.interactions(), "player");
        DetailChooser chooser = new DetailChooser(1);
        int[] frames = {0};
        return () -> {
            for (int frame = 0; frame < 1000; frame++) {
                double seconds = ++frames[0] / 60.0;
                Vector3d eye = new Vector3d(EYE).add(30 * Math.sin(seconds / 20), 0, 0);
                walker.moveTo(eye.x, eye.z, seconds);
                chooser.choose(scene.scene().advanceTo(seconds, eye), eye, 935);
            }
            return trees;
        };
    }

    private static int exportedPlants(Vegetation scene, Region land, boolean instanced) throws IOException {
        Options options = new Options(OptionalInt.empty(), 4, 1, instanced, 0);
        return scene.writeGlb(land, options, OutputStream.nullOutputStream()).plants();
    }

    private static int exportedBlades(Vegetation scene, double scale) throws IOException {
        Options options = new Options(OptionalInt.of(4), 4, 1, false, (int) (100_000 * scale));
        return scene.writeGlb(Region.around(0, 0, 20 * Math.sqrt(scale)), options, OutputStream.nullOutputStream())
                .blades();
    }

    /** A grid of 2 m. */
    private static Path writeTerrain(Region land, Path folder) throws IOException {
        int side = (int) land.width() / 2;
        String header = "ncols " + side + "\nnrows " + side + "\nxllcorner " + land.minX() + "\nyllcorner "
                + land.minX() + "\ncellsize 2\n";
        return Files.writeString(
                folder.resolve("hills.asc"),
                IntStream.range(0, side * side)
                        .mapToObj(cell ->
                                String.valueOf((float) height(2 * (cell % side), 2 * Math.floorDiv(cell, side))))
                        .collect(Collectors.joining(" ", header, "\n")));
    }

    /** A point in every 40 m square. */
    private static Path writeSites(Region land, Path folder) throws IOException {
        int side = (int) land.width() / 40;
        return Files.writeString(
                folder.resolve("sites.geojson"),
                IntStream.range(0, side * side)
                        .mapToObj(site ->
                                List.of(land.minX() + 40 * (site % side), land.minX() + 40 * Math.floorDiv(site, side)))
                        .map(point -> "{\"type\": \"Point\", \"coordinates\": " + point + "}")
                        .collect(Collectors.joining(",", "{\"type\": \"FeatureCollection\", \"features\": [", "]}")));
    }
}
