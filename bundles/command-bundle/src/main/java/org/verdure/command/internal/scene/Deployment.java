package org.verdure.command.internal.scene;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.osgi.framework.FrameworkUtil;
import org.osgi.service.cm.Configuration;
import org.osgi.service.cm.ConfigurationAdmin;
import org.verdure.api.scene.Scene;

/** A scene's configurations in Config Admin. Closing it takes them away again. */
final class Deployment implements AutoCloseable {
    /** The service property that holds an entry's position in its list. */
    static final String POSITION = "verdure.position";

    /** A key that defaults to that position. */
    private static final String SLOT = "slot";

    private record Deployed(
            Entry entry, Map<String, Object> properties, FileStamps inputs, Configuration configuration, String pid) {
        boolean holds(Entry other, Map<String, Object> wanted) {
            return entry.title().equals(other.title()) && !inputs.haveChanged() && areEqual(properties, wanted);
        }
    }

    private final ConfigurationAdmin admin;
    private final ComponentWatch components;
    private final String sceneName;
    private List<Deployed> running = new ArrayList<>();

    Deployment(ConfigurationAdmin admin, ComponentWatch components, String sceneName) {
        this.admin = admin;
        this.components = components;
        this.sceneName = sceneName;
    }

    /**
     * Returns when exactly these entries' providers run. New ones start before old ones stop, so a refusal changes
     * nothing; and the scene itself starts last, so it never sees only some of its providers.
     */
    void become(List<Entry> entries) throws IOException {
        List<Deployed> next = new ArrayList<>();
        try {
            start(entries.stream().filter(entry -> !entry.isTheScene()).toList(), next);
            start(entries.stream().filter(Entry::isTheScene).toList(), next);
        } catch (IOException | RuntimeException e) {
            stop(next, running);
            throw e;
        }
        stop(running, next);
        running = next;
    }

    private void start(List<Entry> entries, List<Deployed> next) throws IOException {
        Map<String, Integer> counts = new HashMap<>();
        List<Deployed> started = new ArrayList<>();
        for (Entry entry : entries) {
            Map<String, Object> properties =
                    properties(entry, counts.merge(entry.section().name(), 1, Integer::sum) - 1);
            Deployed deployed = running.stream()
                    .filter(old -> old.holds(entry, properties))
                    .findFirst()
                    .orElse(null);
            if (deployed == null) {
                String name = sceneName + "-"
                        + Long.toHexString(ThreadLocalRandom.current().nextLong());
                Configuration configuration =
                        admin.getFactoryConfiguration(entry.section().factoryPid(), name, "?");
                FileStamps inputs = new FileStamps();
                entry.inputs().forEach(inputs::add);
                configuration.update(FrameworkUtil.asDictionary(properties));
                deployed = new Deployed(entry, properties, inputs, configuration, configuration.getPid());
                started.add(deployed);
            }
            next.add(deployed);
        }
        started.forEach(deployed -> components.awaitRunning(deployed.entry(), deployed.pid()));
    }

    /** Compares arrays by their items. */
    static boolean areEqual(Map<String, Object> these, Map<String, Object> those) {
        return these.keySet().equals(those.keySet())
                && these.keySet().stream().allMatch(key -> Objects.deepEquals(these.get(key), those.get(key)));
    }

    private Map<String, Object> properties(Entry entry, int position) {
        Map<String, Object> properties = entry.properties();
        properties.put(Scene.NAME, sceneName);
        properties.put(POSITION, position);
        if (entry.section().keys().containsKey(SLOT)) {
            properties.putIfAbsent(SLOT, position);
        }
        return properties;
    }

    private void stop(List<Deployed> these, Collection<Deployed> except) throws IOException {
        List<Deployed> leaving = new ArrayList<>(these);
        leaving.removeAll(except);
        Collections.reverse(leaving);
        for (Deployed deployed : leaving) {
            deployed.configuration().delete();
        }
        leaving.forEach(
                deployed -> components.awaitGone(deployed.entry().section().factoryPid(), deployed.pid()));
    }

    @Override
    public void close() throws IOException {
        become(List.of());
    }
}
