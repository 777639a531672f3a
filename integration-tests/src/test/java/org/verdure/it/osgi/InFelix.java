package org.verdure.it.osgi;

import static org.junit.Assert.assertNotNull;
import static org.ops4j.pax.exam.CoreOptions.bundle;
import static org.ops4j.pax.exam.CoreOptions.cleanCaches;
import static org.ops4j.pax.exam.CoreOptions.frameworkProperty;
import static org.ops4j.pax.exam.CoreOptions.junitBundles;
import static org.ops4j.pax.exam.CoreOptions.systemPackages;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.Configuration;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.exam.ProbeBuilder;
import org.ops4j.pax.exam.TestProbeBuilder;
import org.ops4j.pax.exam.junit.PaxExam;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.service.cm.ConfigurationAdmin;
import org.verdure.api.math.Region;
import org.verdure.api.placement.Plant;
import org.verdure.api.scene.Scene;

/** Each test runs inside a fresh Felix that holds the bundles as they ship. */
@RunWith(PaxExam.class)
public abstract class InFelix {
    private static final long PATIENCE_NANOS = TimeUnit.MINUTES.toNanos(3);

    @Inject
    protected BundleContext context;

    @Inject
    protected ConfigurationAdmin admin;

    @Configuration
    public Option[] shippedBundles() throws IOException {
        List<Option> options = new ArrayList<>(List.of(
                cleanCaches(),
                junitBundles(),
                frameworkProperty("felix.cm.pm").value("memory"),
                systemPackages("org.slf4j;version=2.0.20", "org.slf4j;version=1.7.36")));
        try (Stream<Path> jars =
                Files.list(Path.of(System.getProperty("verdure.root"), "launcher/target/home/bundles"))) {
            jars.filter(jar -> !jar.endsWith("viewer-bundle.jar"))
                    .sorted()
                    .forEach(jar -> options.add(bundle(jar.toUri().toString())));
        }
        return options.toArray(Option[]::new);
    }

    /** The device's package is offered only to an importer that asks as the renderer does. */
    @ProbeBuilder
    public TestProbeBuilder seeingTheDevice(TestProbeBuilder probe) {
        return probe.setHeader(Constants.DYNAMICIMPORT_PACKAGE, "org.verdure.gpu;friend=renderer,*");
    }

    protected void configure(String scene, String section, Map<String, Object> settings) throws IOException {
        Map<String, Object> properties = new HashMap<>(settings);
        properties.put(Scene.NAME, scene);
        admin.getFactoryConfiguration("org.verdure." + section, scene, "?")
                .update(FrameworkUtil.asDictionary(properties));
    }

    /** Starts a scene with a small forest. Configurations take effect in order, so it has every provider so far. */
    protected Scene startScene(String name) throws Exception {
        configure(name, "forests", Map.of("species", new String[] {"birch"}, "shrubsPerHectare", 0, "prototypes", 1));
        configure(name, "scene", Map.of("threads", 2));
        String filter = "(" + Scene.NAME + "=" + name + ")";
        await("the scene " + name, () -> !references(Scene.class, filter).isEmpty());
        return context.getService(references(Scene.class, filter).get(0));
    }

    protected <T> T service(Class<T> type) {
        ServiceReference<T> reference = context.getServiceReference(type);
        assertNotNull("a " + type.getSimpleName(), reference);
        return context.getService(reference);
    }

    protected Bundle shipped(String symbolicName) {
        return Stream.of(context.getBundles())
                .filter(bundle -> symbolicName.equals(bundle.getSymbolicName()))
                .findFirst()
                .orElseThrow();
    }

    protected static List<Plant> plants(Scene scene) {
        Region extent = scene.awaitWorld().fields().extent();
        return scene.layers().stream()
                .flatMap(layer -> layer.population().stream())
                .flatMap(population -> population.plantsIn(extent).stream())
                .toList();
    }

    protected static void await(String what, BooleanSupplier condition) throws InterruptedException {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                throw new AssertionError("gave up waiting for " + what);
            }
            Thread.sleep(5);
        }
    }

    private <T> List<ServiceReference<T>> references(Class<T> type, String filter) {
        try {
            return List.copyOf(context.getServiceReferences(type, filter));
        } catch (InvalidSyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
