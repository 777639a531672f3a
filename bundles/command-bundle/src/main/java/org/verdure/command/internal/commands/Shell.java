package org.verdure.command.internal.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.SynchronousBundleListener;
import org.verdure.api.InvalidInputException;
import org.verdure.command.internal.scene.Scenes;

/** Gogo on standard input, and File Install on {@code deploy/}. They start only on demand, so no batch pays for them. */
public final class Shell {
    /** The name of the scene that runs under the shell. */
    static final String SCENE_NAME = "main";

    private static final String HOME = "verdure.home";

    private final CompletableFuture<Boolean> left = new CompletableFuture<>();

    private Shell() {}

    /** Refuses to start inside another shell, whether the launcher's or a host's. */
    static void requireNone(BundleContext context, Scenes scenes) {
        if (context.getProperty(HOME) == null || scenes.running().contains(SCENE_NAME)) {
            throw new InvalidInputException("this is a shell already");
        }
    }

    /** The result completes on {@code exit} or at the end of the input, after which the process must end. */
    static CompletableFuture<Boolean> start(BundleContext context) throws IOException {
        Shell shell = new Shell();
        context.addBundleListener((SynchronousBundleListener) shell::holdTheFramework);
        context.registerService(
                Shell.class,
                shell,
                FrameworkUtil.asDictionary(Map.of("osgi.command.scope", "gogo", "osgi.command.function", "exit")));
        Path folder = Path.of(context.getProperty(HOME), "shell");
        try (Stream<Path> jars = Files.list(folder)) {
            List<Bundle> bundles = new ArrayList<>();
            for (Path jar : jars.sorted().toList()) {
                bundles.add(context.installBundle("reference:" + jar.toUri()));
            }
            for (Bundle bundle : bundles) {
                bundle.start();
            }
        } catch (BundleException e) {
            throw new IOException("cannot start the shell from " + folder + ": " + e.getMessage(), e);
        }
        return shell.left;
    }

    /** Called by Gogo, whose own {@code exit} insists on an exit code. */
    public void exit() {
        left.complete(true);
    }

    /** At the end of its input Gogo stops the framework. That must wait for good, since the command still needs it. */
    private void holdTheFramework(BundleEvent event) {
        if (event.getType() == BundleEvent.STOPPING && event.getBundle().getBundleId() == Constants.SYSTEM_BUNDLE_ID) {
            exit();
            new CompletableFuture<Void>().join();
        }
    }
}
