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
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;
import org.verdure.api.InvalidInputException;
import org.verdure.command.internal.Console;
import org.verdure.command.internal.Subcommand;
import org.verdure.command.internal.scene.SceneOptions;
import org.verdure.command.internal.scene.Scenes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code verdure shell}. Gogo and File Install are started only here, so that no other command pays for them. */
@Component(scope = ServiceScope.PROTOTYPE, property = Subcommand.NAME + "=shell")
@Command(description = "Keeps a scene running under a shell, and watches deploy/ for bundles and .cfg files.")
public final class ShellCommand implements Subcommand {
    static final String SCENE_NAME = "main";

    /** Gogo's own {@code exit} insists on an exit code. */
    public record Exit(CompletableFuture<Boolean> left) {
        public void exit() {
            left.complete(true);
        }
    }

    @Mixin
    private final SceneOptions sceneOptions = new SceneOptions();

    private final BundleContext context;
    private final Scenes scenes;

    @Activate
    public ShellCommand(BundleContext context, @Reference Scenes scenes) {
        this.context = context;
        this.scenes = scenes;
    }

    @Override
    public void run(Console console) throws IOException {
        String home = context.getProperty("verdure.home");
        if (home == null || scenes.running().contains(SCENE_NAME)) {
            throw new InvalidInputException("this is a shell already");
        }
        // At the end of its input Gogo leaves by stopping the framework, which is held at that point: the process ends
        // with this command.
        CompletableFuture<Boolean> left = new CompletableFuture<>();
        context.addBundleListener((SynchronousBundleListener) event -> {
            if (event.getType() == BundleEvent.STOPPING
                    && event.getBundle().getBundleId() == Constants.SYSTEM_BUNDLE_ID) {
                left.complete(true);
                new CompletableFuture<Void>().join();
            }
        });
        context.registerService(
                Exit.class,
                new Exit(left),
                FrameworkUtil.asDictionary(Map.of("osgi.command.scope", "gogo", "osgi.command.function", "exit")));
        scenes.deploy(SCENE_NAME, sceneOptions, console, scene -> {
            scene.world();
            console.progress(
                    "The scene '%s' is running, and deploy/ is watched. Try status, configure, render, place or lb;"
                            + " exit leaves.",
                    SCENE_NAME);
            startBundles(Path.of(home, "shell"));
            left.join();
        });
    }

    private void startBundles(Path folder) throws IOException {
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
    }
}
