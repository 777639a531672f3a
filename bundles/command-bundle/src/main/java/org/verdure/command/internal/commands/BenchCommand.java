package org.verdure.command.internal.commands;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;
import org.verdure.api.Require;
import org.verdure.api.render.RenderView;
import org.verdure.api.render.Renderer;
import org.verdure.api.render.ViewSettings;
import org.verdure.command.internal.Console;
import org.verdure.command.internal.Json;
import org.verdure.command.internal.Subcommand;
import org.verdure.command.internal.bench.FrameBench;
import org.verdure.command.internal.scene.OpenScene;
import org.verdure.command.internal.scene.SceneOptions;
import org.verdure.command.internal.scene.Scenes;
import org.verdure.command.internal.view.CameraTrack;
import org.verdure.command.internal.view.Lighting;
import org.verdure.command.internal.view.PictureOptions;
import org.verdure.command.internal.view.Viewpoint;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code verdure bench}. */
@Component(scope = ServiceScope.PROTOTYPE, property = Subcommand.NAME + "=bench")
@Command(description = "Measures frames of the benchmark scenes, or of any other.")
public final class BenchCommand implements Subcommand {
    private static final List<String> STANDARD = List.of("meadow", "woodland", "plain", "million");

    @Parameters(paramLabel = "WORKLOAD", description = "Scenes (default: meadow, woodland, plain and million).")
    private List<String> workloads = new ArrayList<>();

    @Option(names = "--json", description = "Gives every figure, with each pass and count.")
    private boolean json;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "How many to measure (default: 300, or the camera's path at 60 a second).")
    private @Nullable Integer frames;

    @Option(names = "--set", paramLabel = "SECTION.KEY=VALUE", description = "Changes each scene. Repeatable.")
    private List<String> assignments = new ArrayList<>();

    @Mixin
    private final PictureOptions picture = new PictureOptions();

    private final Scenes scenes;
    private final Renderer renderer;

    @Activate
    public BenchCommand(@Reference Scenes scenes, @Reference Renderer renderer) {
        this.scenes = scenes;
        this.renderer = renderer;
    }

    @Override
    public void run(Console console) throws IOException {
        ViewSettings settings = picture.settings("");
        if (frames != null) {
            Require.within("--frames", frames, 1, 1_000_000);
        }
        Map<String, Map<String, Object>> results = new LinkedHashMap<>();
        for (String workload : workloads.isEmpty() ? STANDARD : workloads) {
            scenes.with(SceneOptions.of(workload, assignments), console, scene -> {
                console.progress("Measuring %s on %s", workload, renderer.adapter());
                results.put(workload, measure(scene, settings));
            });
        }
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("adapter", renderer.adapter());
        report.put("size", settings.width() + "x" + settings.height());
        report.put("quality", settings.quality().name().toLowerCase(Locale.ROOT));
        if (json) {
            report.put("workloads", results);
            console.out().println(Json.of(report));
        } else {
            report.forEach((name, value) -> console.out().println(name + ": " + value));
            printTable(results, console.out());
        }
    }

    private Map<String, Object> measure(OpenScene scene, ViewSettings settings) {
        try (RenderView view = renderer.open(settings)) {
            CameraTrack track = Viewpoint.choose(scene, picture.viewName());
            return new FrameBench(scene.scene(), view, track, Lighting.of(scene))
                    .run(frames == null ? FrameBench.defaultFrames(track) : frames);
        }
    }

    private static void printTable(Map<String, Map<String, Object>> results, PrintWriter out) {
        List<String> columns = List.of("gpuMs", "gpuMsP95", "vegetationGpuMs", "cpuMs", "cpuMsP95", "bufferBytes");
        out.printf(Locale.ROOT, "%n%-12s", "workload");
        columns.forEach(column -> out.printf(Locale.ROOT, "%17s", column));
        results.forEach((workload, result) -> {
            out.printf(Locale.ROOT, "%n%-12s", workload);
            columns.forEach(column -> out.printf(Locale.ROOT, "%17s", result.get(column)));
        });
        out.println();
    }
}
