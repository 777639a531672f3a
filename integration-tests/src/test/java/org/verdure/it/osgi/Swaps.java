package org.verdure.it.osgi;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;
import org.verdure.api.placement.Plant;
import org.verdure.api.scene.Scene;
import org.verdure.api.scene.SceneStatus;
import org.verdure.api.tree.TreeContent;
import org.verdure.gpu.Gpu;

/** Replaces bundles under a running frame loop, and looks for what the old ones leave behind. */
public abstract class Swaps extends InFelix {
    private static final String RENDERER = "org.verdure.webgpu.render";

    /** A bundle of every kind that a frame depends on. The renderer is first, or a new one would hide what others leak. */
    protected static final List<String> KINDS = List.of(
            RENDERER,
            "org.verdure.fields",
            "org.verdure.species",
            "org.verdure.ecology",
            "org.verdure.wind",
            "org.verdure.interaction",
            "org.verdure.tree",
            "org.verdure.grass");

    private static final int COLLECTIONS = 20;

    private record Departed(String name, WeakReference<ClassLoader> loader) {}

    private final List<Departed> departed = new ArrayList<>();

    /** Swaps each kind {@code rounds} times. */
    protected void assertNothingFailsOrLeaks(int rounds) throws Exception {
        configure("a", "flat", Map.of("sizeMetres", 64, "woodland", 0.7));
        for (String section : List.of("grass", "wind", "contacts")) {
            configure("a", section, Map.of());
        }
        Scene scene = startScene("a");
        List<Plant> plants = plants(scene);
        try (FrameLoop loop = new FrameLoop(context, scene)) {
            awaitWholeFrames(scene, loop);
            long bufferBytes = loop.bufferBytes();
            int threads = Thread.activeCount();
            for (int swap = 0; swap < rounds * KINDS.size(); swap++) {
                Bundle bundle = shipped(KINDS.get(swap / rounds));
                replace(bundle, bundle::update);
                awaitWholeFrames(scene, loop);
            }
            assertEquals(plants, plants(scene));
            assertEquals(List.of(), uncollected());
            assertEquals("bytes in GPU buffers", bufferBytes, loop.bufferBytes());
            assertTrue("threads", Thread.activeCount() <= threads);
        }
        shipped(RENDERER).stop();
        assertEquals("open GPU resources", 0, service(Gpu.class).device().openResources());
    }

    /** Something done to a bundle that gives it a new class loader. */
    protected interface Change {
        void apply() throws BundleException, IOException;
    }

    protected void replace(Bundle bundle, Change change) throws Exception {
        departed.add(new Departed(
                bundle.getSymbolicName(),
                new WeakReference<>(bundle.adapt(BundleWiring.class).getClassLoader())));
        change.apply();
        CompletableFuture<Boolean> refreshed = new CompletableFuture<>();
        FrameworkWiring wiring = context.getBundle(0).adapt(FrameworkWiring.class);
        wiring.refreshBundles(wiring.getRemovalPendingBundles(), event -> refreshed.complete(true));
        refreshed.join();
    }

    /** The bundles whose old class loaders something still holds. */
    protected List<String> uncollected() throws InterruptedException {
        for (int collection = 0; collection < COLLECTIONS && !departed.isEmpty(); collection++) {
            System.gc();
            Thread.sleep(50);
            departed.removeIf(old -> old.loader().get() == null);
        }
        return departed.stream().map(Departed::name).toList();
    }

    /** Waits until the present providers' trees and grass have been drawn. */
    private static void awaitWholeFrames(Scene scene, FrameLoop loop) throws InterruptedException {
        await(
                "a whole world",
                () -> scene.status().state() == SceneStatus.State.CURRENT
                        && scene.layers().size() == 2
                        && loop.last().layers().stream()
                                .anyMatch(layer -> layer instanceof TreeContent trees
                                        && !trees.pages().isEmpty()));
        long frames = loop.frames();
        await("more frames", () -> loop.frames() > frames + 1);
    }
}
