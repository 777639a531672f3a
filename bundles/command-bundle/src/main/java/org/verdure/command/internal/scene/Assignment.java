package org.verdure.command.internal.scene;

import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import org.verdure.api.Spelling;

/**
 * One change to a scene from the command line.
 *
 * @param text {@code section.key=value}, which reaches every entry of a list, or {@code section.name.key=value}
 */
record Assignment(String text, Source source) {
    void applyTo(SceneDescription scene, Schema schema) {
        int equals = text.indexOf('=');
        String path = text.substring(0, Math.max(equals, 0)).strip();
        int firstDot = path.indexOf('.');
        int lastDot = path.lastIndexOf('.');
        if (firstDot < 0) {
            throw source.mistake("write section.key=value, such as scene.season=autumn");
        }
        Section section = source.check(() -> schema.section(path.substring(0, firstDot)));
        Key key = source.check(() -> section.key(path.substring(lastDot + 1)));
        String name = firstDot == lastDot ? "" : path.substring(firstDot + 1, lastDot);
        String value = text.substring(equals + 1).strip();
        if (key.name().equals(Section.NAME)) {
            scene.entry(section, value, source);
            return;
        }
        for (Entry entry : targets(scene, section, name)) {
            entry.set(key, texts(value, key), source);
        }
    }

    private List<Entry> targets(SceneDescription scene, Section section, String name) {
        if (!section.isList()) {
            if (!name.isEmpty()) {
                throw source.mistake(section.name() + " has no named entries; write " + section.name() + ".key=value");
            }
            return List.of(scene.entry(section, "", source));
        }
        List<Entry> all = scene.entriesOf(section);
        String adding = "--set " + section.name() + ".name=" + (name.isEmpty() ? "NAME" : name) + " adds one";
        if (all.isEmpty()) {
            throw source.mistake("this scene has no " + section.name() + "; " + adding);
        }
        if (name.isEmpty()) {
            return all;
        }
        return List.of(scene.find(section, name)
                .orElseThrow(() -> source.mistake(section.name() + " has no entry '" + name + "' (" + adding + "); "
                        + Spelling.hint(name, all.stream().map(Entry::name).toList()))));
    }

    private List<String> texts(String value, Key key) {
        if (key.isList() && (value.startsWith("[") || value.startsWith("{"))) {
            YamlText yaml = YamlText.from(source);
            return yaml.texts(Objects.requireNonNull(yaml.parse(new StringReader(value))), key);
        }
        return YamlText.split(value, key);
    }
}
