package org.verdure.command.internal.commands;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;
import org.verdure.api.math.Region;
import org.verdure.api.scene.RegionExporter;
import org.verdure.command.internal.Console;
import org.verdure.command.internal.OutputFile;
import org.verdure.command.internal.Subcommand;
import org.verdure.command.internal.scene.SceneOptions;
import org.verdure.command.internal.scene.Scenes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code verdure export}. */
@Component(scope = ServiceScope.PROTOTYPE, property = Subcommand.NAME + "=export")
@Command(description = "Writes a scene's ground, water and trees as glTF.")
public final class ExportCommand implements Subcommand {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "A .glb, whose origin is the region's centre.")
    private Path outputPath = Path.of("");

    @Mixin
    private final RegionOptions regionOptions = new RegionOptions(200_000);

    @Option(names = "--lod", paramLabel = "N", description = "The trees' detail, from 0 for full (default: 2).")
    private int detailLevel = 2;

    @Option(names = "--variants", paramLabel = "N", description = "Models of each species at each age (default: 1).")
    private int variants = 1;

    @Option(
            names = "--instanced",
            description = "Uses EXT_mesh_gpu_instancing, which is compact but which some importers ignore.")
    private boolean instanced;

    @Mixin
    private final SceneOptions sceneOptions = new SceneOptions();

    private final Scenes scenes;
    private final RegionExporter exporter;

    @Activate
    public ExportCommand(@Reference Scenes scenes, @Reference RegionExporter exporter) {
        this.scenes = scenes;
        this.exporter = exporter;
    }

    @Override
    public void run(Console console) throws IOException {
        OutputFile output = OutputFile.at(outputPath, ".glb");
        RegionExporter.Options options = new RegionExporter.Options(detailLevel, variants, instanced);
        scenes.with(sceneOptions, console, scene -> {
            Region region = regionOptions.regionOf(scene);
            AtomicInteger plants = new AtomicInteger();
            output.write(stream ->
                    plants.set(exporter.writeGlb(scene.world(), scene.scene().layers(), region, options, stream)));
            scene.stats().put("plants", plants.get());
            console.progress("Wrote the ground and %,d plants to %s", plants.get(), output);
        });
    }
}
