package org.verdure.command.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.verdure.api.InvalidInputException;

/** The providers that a scene names, built up from the scenes that it extends, its file and the command line. */
final class SceneDescription {
    /** The section that configures the scene itself. */
    static final String SCENE = "scene";

    private final List<Entry> entries = new ArrayList<>();

    /** The entry of that name, which is added if need be. Another terrain replaces the old one and its views. */
    Entry entry(Section section, String name, Source source) {
        return find(section, name).orElseGet(() -> {
            if (section.isTerrain() && entries.removeIf(old -> old.section().isTerrain())) {
                entries.removeIf(old -> old.section().name().equals("views"));
            }
            Entry added = new Entry(section, name, source);
            entries.add(added);
            return added;
        });
    }

    /** Adds an entry that was given no name to a list. */
    Entry unnamedEntry(Section section, Source source) {
        int number = 1;
        while (find(section, section.name() + "-" + number).isPresent()) {
            number++;
        }
        return entry(section, section.name() + "-" + number, source);
    }

    Optional<Entry> find(Section section, String name) {
        return entriesOf(section).stream()
                .filter(entry -> entry.name().equals(name))
                .findFirst();
    }

    List<Entry> entriesOf(Section section) {
        return entries.stream()
                .filter(entry -> entry.section().name().equals(section.name()))
                .toList();
    }

    void clear(Section section) {
        entries.removeAll(entriesOf(section));
    }

    /** The entries that are switched on, if they make a scene. {@code title} is what the user calls it. */
    List<Entry> entriesToRun(String title) {
        List<Entry> enabled = entries.stream().filter(Entry::isEnabled).toList();
        List<String> sections =
                enabled.stream().map(entry -> entry.section().name()).toList();
        if (enabled.stream().noneMatch(entry -> entry.section().isTerrain())) {
            throw new InvalidInputException(
                    title + " has no terrain; add 'terrain: {file: heights.tif}', or 'extends: island'");
        }
        if (!sections.contains(SCENE)) {
            throw new InvalidInputException(title + ": the section 'scene' cannot be switched off");
        }
        if (!sections.contains("forests") && (sections.contains("surveys") || sections.contains("plantings"))) {
            throw new InvalidInputException(title + " has surveys or plantings, but no forest to hold them;"
                    + " keep one under 'forests', with 'densityPerHectare: 0' if nothing else should grow");
        }
        return enabled;
    }
}
