package org.verdure.command.internal.scene;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.service.cm.Configuration;
import org.osgi.service.cm.ConfigurationAdmin;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;
import org.verdure.api.InvalidInputException;
import org.verdure.api.scene.Scene;

/** A scene's configurations in Config Admin. Closing it takes them away again. */
final class Deployment implements AutoCloseable {
    /** A key that defaults to the entry's position in its list. */
    private static final String SLOT = "slot";

    private static final Duration POLL = Duration.ofMillis(2);
    private static final Duration WAIT_FOR_A_REFERENCE = Duration.ofSeconds(5);
    private static final Duration WAIT_FOR_A_CONSTRUCTOR = Duration.ofMinutes(10);

    private final ConfigurationAdmin admin;
    private final ServiceComponentRuntime runtime;
    private final Collection<ComponentDescriptionDTO> components;
    private final String sceneName;
    private final Deque<Configuration> newestFirst = new ArrayDeque<>();

    Deployment(ConfigurationAdmin admin, ServiceComponentRuntime runtime, String sceneName) {
        this.admin = admin;
        this.runtime = runtime;
        this.components = runtime.getComponentDescriptionDTOs();
        this.sceneName = sceneName;
    }

    /** Returns when every entry's provider runs. The scene comes last, so it never sees only some of them. */
    void start(List<Entry> entries) throws IOException {
        Map<Boolean, List<Entry>> byIsScene = entries.stream()
                .collect(Collectors.partitioningBy(
                        entry -> entry.section().name().equals(SceneDescription.SCENE)));
        Map<String, Integer> positions = new HashMap<>();
        for (boolean isScene : List.of(false, true)) {
            List<Entry> batch = byIsScene.getOrDefault(isScene, List.of());
            for (Entry entry : batch) {
                configure(entry, positions.merge(entry.section().name(), 1, Integer::sum) - 1);
            }
            batch.forEach(this::await);
        }
    }

    private String configurationName(Entry entry) {
        return entry.name().isEmpty() ? sceneName : sceneName + "." + entry.name();
    }

    private void configure(Entry entry, int position) throws IOException {
        Map<String, Object> properties = entry.properties();
        if (entry.section().keys().containsKey(SLOT)) {
            properties.putIfAbsent(SLOT, position);
        }
        properties.put(Scene.NAME, sceneName);
        Configuration configuration =
                admin.getFactoryConfiguration(entry.section().factoryPid(), configurationName(entry), "?");
        newestFirst.push(configuration);
        configuration.update(FrameworkUtil.asDictionary(properties));
    }

    private void await(Entry entry) {
        String factoryPid = entry.section().factoryPid();
        for (ComponentDescriptionDTO component : components) {
            if (Arrays.asList(component.configurationPid).contains(factoryPid)) {
                await(entry, component, factoryPid + "~" + configurationName(entry));
            }
        }
    }

    /** Declarative Services announces neither a failure nor, promptly, a change, so this looks until it knows. */
    private void await(Entry entry, ComponentDescriptionDTO component, String pid) {
        long start = System.nanoTime();
        long unsatisfiedSince = start;
        while (System.nanoTime() - start < WAIT_FOR_A_CONSTRUCTOR.toNanos()) {
            ComponentConfigurationDTO instance = instance(component, pid);
            if (instance != null && isRunning(component, instance)) {
                return;
            }
            if (instance != null && instance.state == ComponentConfigurationDTO.FAILED_ACTIVATION) {
                throw ComponentStates.refusal(instance)
                        .<RuntimeException>map(entry::refusal)
                        .orElseGet(() -> new IllegalStateException(entry.title() + " failed: " + instance.failure));
            }
            if (instance == null || instance.state != ComponentConfigurationDTO.UNSATISFIED_REFERENCE) {
                unsatisfiedSince = System.nanoTime();
            } else if (System.nanoTime() - unsatisfiedSince > WAIT_FOR_A_REFERENCE.toNanos()) {
                throw new InvalidInputException(entry.title() + " needs " + ComponentStates.missing(instance)
                        + ", which nothing provides; install its bundle or add its section");
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
        throw new IllegalStateException(
                entry.title() + " did not start in " + WAIT_FOR_A_CONSTRUCTOR.toMinutes() + " minutes");
    }

    private static boolean isRunning(ComponentDescriptionDTO component, ComponentConfigurationDTO instance) {
        return instance.state == ComponentConfigurationDTO.ACTIVE
                || (instance.state == ComponentConfigurationDTO.SATISFIED && !component.immediate);
    }

    private @Nullable ComponentConfigurationDTO instance(ComponentDescriptionDTO component, String pid) {
        for (ComponentConfigurationDTO instance : runtime.getComponentConfigurationDTOs(component)) {
            Object pids = instance.properties.get(Constants.SERVICE_PID);
            if (pid.equals(pids) || (pids instanceof Collection<?> several && several.contains(pid))) {
                return instance;
            }
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        while (!newestFirst.isEmpty()) {
            newestFirst.pop().delete();
        }
    }
}
