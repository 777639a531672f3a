package org.verdure.command.internal.scene;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.verdure.api.InvalidInputException;
import org.verdure.api.placement.Population;
import org.verdure.api.scene.Scene;
import org.verdure.api.scene.World;
import org.verdure.command.internal.OutputFile;

/** A scene with every provider bound and its world built, for the length of one command. */
public final class OpenScene {
    private final SceneServices services;
    private final Scene scene;
    private final World world;
    private final List<Entry> entries;
    private final Map<String, Object> stats = new LinkedHashMap<>();

    OpenScene(SceneServices services, List<Entry> entries) {
        this.services = services;
        this.scene = services.boundScene();
        this.world = scene.awaitWorld();
        this.entries = entries;
    }

    public Scene scene() {
        return scene;
    }

    public World world() {
        return world;
    }

    /** The individual plants of each layer that has them. */
    public List<Population> populations() {
        return scene.layers().stream()
                .flatMap(layer -> layer.population().stream())
                .toList();
    }

    /** The services of a type that were configured for this scene, in the order of its file. */
    public <T> List<T> providers(Class<T> type) {
        return services.own(type);
    }

    /** What the scene's files and options set in a section: a map from key to value for each entry. */
    public List<Map<String, Object>> settingsOf(Section section) {
        return entries.stream()
                .filter(entry -> entry.section().name().equals(section.name()))
                .map(Entry::properties)
                .toList();
    }

    /** What the terrain and the forests assumed or worked out. */
    List<String> notes() {
        return Stream.concat(
                        world.fields().notes().stream(),
                        populations().stream().flatMap(population -> population.notes().stream()))
                .distinct()
                .toList();
    }

    /** What {@code --stats} will write. A command adds to it, in the value types of {@code Json}. */
    public Map<String, Object> stats() {
        return stats;
    }

    /** Refuses an output that would replace one of the files that the scene is made from. */
    public void requireNotAnInput(OutputFile output) throws IOException {
        for (Path input : entries.stream().flatMap(Entry::inputs).toList()) {
            if (Files.exists(output.path()) && Files.exists(input) && Files.isSameFile(input, output.path())) {
                throw new InvalidInputException(
                        "cannot write " + output + ": the scene reads that file; choose another name");
            }
        }
    }
}
