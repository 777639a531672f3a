package org.verdure.command.internal.scene;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.osgi.framework.BundleContext;
import org.osgi.service.cm.ConfigurationAdmin;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.metatype.MetaTypeService;
import org.verdure.api.InvalidInputException;
import org.verdure.command.internal.Console;
import org.verdure.command.internal.Json;
import org.verdure.command.internal.OutputFile;

/** Brings the scene that a command names to life, lends it to the command, and takes it down again. */
@Component(service = Scenes.class)
public final class Scenes {
    /** What a command does with a scene. */
    @FunctionalInterface
    public interface Job {
        void run(OpenScene scene) throws IOException;
    }

    private static final String DEFAULT_SCENE = "island";

    private final BundleContext context;
    private final ConfigurationAdmin admin;
    private final ServiceComponentRuntime runtime;
    private final MetaTypeService metatypes;
    private final AtomicInteger deployments = new AtomicInteger();

    @Activate
    public Scenes(
            BundleContext context,
            @Reference ConfigurationAdmin admin,
            @Reference ServiceComponentRuntime runtime,
            @Reference MetaTypeService metatypes) {
        this.context = context;
        this.admin = admin;
        this.runtime = runtime;
        this.metatypes = metatypes;
    }

    /** The sections that the bundles installed now understand. */
    public Schema schema() {
        return Schema.of(runtime.getComponentDescriptionDTOs(), context.getBundles(), metatypes);
    }

    /** The names of the scenes that run in this container apart from any one command. */
    public List<String> running() {
        return SceneServices.runningScenes(context).stream()
                .filter(name -> !name.startsWith("batch-"))
                .toList();
    }

    /**
     * Runs {@code job} on the scene, after printing the terrain's notes and before writing {@code --stats}. A scene
     * that is already running is used as it is, and is the default if it is the only one.
     */
    public void with(SceneOptions options, Console console, Job job) throws IOException {
        List<String> running = running();
        String typed = options.name();
        String name = typed != null ? typed : running.size() == 1 ? running.get(0) : DEFAULT_SCENE;
        if (!running.contains(name)) {
            deploy("batch-" + deployments.incrementAndGet(), options, console, job);
        } else if (options.changesTheScene()) {
            throw new InvalidInputException("the scene '" + name + "' is running, so options cannot change it;"
                    + " change its configuration, or name a scene file");
        } else {
            lend(name, List.of(), options, System.nanoTime(), console, job);
        }
    }

    /** As {@link #with}, but always starts the scene, and under a name by which other commands can reach it. */
    public void deploy(String sceneName, SceneOptions options, Console console, Job job) throws IOException {
        long startNanos = System.nanoTime();
        String typed = options.name();
        String name = typed == null ? DEFAULT_SCENE : typed;
        Schema schema = schema();
        SceneDescription description = SceneReader.read(name, schema);
        options.applyTo(description, schema);
        List<Entry> entries = description.enabledEntries();
        requireEssentials(name, entries);
        try (Deployment deployment = new Deployment(admin, runtime, sceneName)) {
            deployment.start(entries);
            lend(sceneName, entries.stream().flatMap(Entry::inputs).toList(), options, startNanos, console, job);
        }
    }

    private static void requireEssentials(String name, List<Entry> entries) {
        if (entries.stream().noneMatch(entry -> entry.section().isTerrain())) {
            throw new InvalidInputException(
                    name + " has no terrain; add 'terrain: {file: heights.tif}', or 'extends: island'");
        }
        List<String> sections =
                entries.stream().map(entry -> entry.section().name()).toList();
        if (!sections.contains(SceneDescription.SCENE)) {
            throw new InvalidInputException(name + ": the section 'scene' cannot be switched off");
        }
        if (!sections.contains("forests") && (sections.contains("surveys") || sections.contains("plantings"))) {
            throw new InvalidInputException(name + " has surveys or plantings, but no forest to hold them;"
                    + " keep one under 'forests', with 'densityPerHectare: 0' if nothing else should grow");
        }
    }

    private void lend(
            String sceneName, List<Path> inputs, SceneOptions options, long startNanos, Console console, Job job)
            throws IOException {
        Path statsPath = options.statsFile();
        OutputFile statsFile = statsPath == null ? null : OutputFile.at(statsPath, ".json");
        try (SceneServices services = new SceneServices(context, sceneName)) {
            OpenScene scene = new OpenScene(services, inputs);
            if (statsFile != null) {
                scene.requireNotAnInput(statsFile);
            }
            List<String> notes = scene.notes();
            notes.forEach(note -> console.progress("%s", note));
            scene.stats().put("notes", notes);
            scene.stats().put("worldSeconds", secondsSince(startNanos));
            job.run(scene);
            scene.stats().put("totalSeconds", secondsSince(startNanos));
            if (statsFile != null) {
                statsFile.writeText(Json.of(scene.stats()) + "\n");
            }
        }
    }

    private static double secondsSince(long startNanos) {
        return Math.round((System.nanoTime() - startNanos) / 1e6) / 1e3;
    }
}
