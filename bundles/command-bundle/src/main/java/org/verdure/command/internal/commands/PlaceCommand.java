package org.verdure.command.internal.commands;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;
import org.verdure.api.field.Georeference;
import org.verdure.api.math.Region;
import org.verdure.api.placement.Account;
import org.verdure.api.placement.PlantTables;
import org.verdure.api.placement.PlantTables.Format;
import org.verdure.command.internal.Console;
import org.verdure.command.internal.OutputFile;
import org.verdure.command.internal.Subcommand;
import org.verdure.command.internal.scene.OpenScene;
import org.verdure.command.internal.scene.SceneOptions;
import org.verdure.command.internal.scene.Scenes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code verdure place}. */
@Component(scope = ServiceScope.PROTOTYPE, property = Subcommand.NAME + "=place")
@Command(description = "Lists a scene's trees and shrubs, for a GIS or a spreadsheet.")
public final class PlaceCommand implements Subcommand {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "A .csv in the terrain's coordinates, or a .geojson in WGS 84.")
    private Path outputPath = Path.of("");

    @Mixin
    private final RegionOptions regionOptions = new RegionOptions(20_000_000);

    @Mixin
    private final SceneOptions sceneOptions = new SceneOptions();

    private final Scenes scenes;
    private final PlantTables tables;

    @Activate
    public PlaceCommand(@Reference Scenes scenes, @Reference PlantTables tables) {
        this.scenes = scenes;
        this.tables = tables;
    }

    @Override
    public void run(Console console) throws IOException {
        OutputFile output = OutputFile.at(outputPath, ".csv", ".geojson");
        scenes.with(sceneOptions, console, scene -> {
            Account account = place(scene, output);
            scene.stats().put("placement", describe(account));
            if (account.placementShortfall() > 0) {
                console.progress(
                        "There was no room for %,d of the plants asked for; lower the forest's density or count.",
                        account.placementShortfall());
            }
            console.progress("Wrote %,d plants to %s", account.accepted(), output);
        });
    }

    private Account place(OpenScene scene, OutputFile output) throws IOException {
        scene.requireNotAnInput(output);
        Region region = regionOptions.regionOf(scene);
        Format format = output.hasExtension(".csv") ? Format.CSV : Format.GEOJSON;
        Georeference georeference = scene.world().fields().georeference();
        AtomicReference<Account> account = new AtomicReference<>(Account.EMPTY);
        output.write(stream -> account.set(tables.write(
                scene.populations(), region, georeference, format, scene.world().workers(), stream)));
        for (Map.Entry<String, String> sidecar :
                tables.sidecars(format, georeference).entrySet()) {
            output.sibling("." + sidecar.getKey()).writeText(sidecar.getValue());
        }
        return account.get();
    }

    private static Map<String, Object> describe(Account account) {
        Map<String, Long> rejected = new LinkedHashMap<>();
        account.rejected().forEach((cause, count) -> rejected.put(cause.name().toLowerCase(Locale.ROOT), count));
        Map<String, Object> species = new LinkedHashMap<>();
        account.species().forEach((id, tally) -> {
            Map<String, Object> described = new LinkedHashMap<>();
            described.put("accepted", tally.accepted());
            described.put("meanSuitability", tally.meanSuitability());
            species.put(id, described);
        });
        Map<String, Object> described = new LinkedHashMap<>();
        described.put("accepted", account.accepted());
        described.put("candidates", account.candidates());
        described.put("target", account.target());
        described.put("placementShortfall", account.placementShortfall());
        described.put("haloCandidates", account.haloCandidates());
        described.put("habitatSamples", account.habitatSamples());
        described.put("rejected", rejected);
        described.put("species", species);
        return described;
    }
}
