package org.verdure.it;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.launch.FrameworkFactory;

/**
 * One process for many command lines, so that they share a warm JVM, compiled shaders and grown trees. It hosts the
 * bundles as the manual tells anyone to. Shell scripts reach it through a {@code verdure} that talks over named pipes.
 */
final class CommandServer implements AutoCloseable {
    private static final String CLIENT = """
            #!/usr/bin/env bash
            pipes=$(dirname "$(readlink -f "$0")")
            printf '%s\\0' "$@" >"$pipes/request"
            code=$(<"$pipes/reply")
            cat "$pipes/out"
            cat "$pipes/err" >&2
            exit "$code"
            """;

    private final Path pipes;
    private final Process process;

    /** Commands run in {@code folder}, with no display. */
    CommandServer(Path folder, Path pipes) throws Exception {
        this.pipes = pipes;
        Verdure.program(pipes, "mkfifo", "request", "reply").run().succeeded();
        Files.writeString(client(), CLIENT).toFile().setExecutable(true);
        ProcessBuilder server = Verdure.java(folder, "")
                .builder(CommandServer.class.getName(), Verdure.HOME.toString(), pipes.toString())
                .redirectErrorStream(true)
                .redirectOutput(pipes.resolve("log").toFile());
        server.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        process = server.start();
    }

    /** The program that stands in for {@code verdure}. */
    Path client() {
        return pipes.resolve("verdure");
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    public static void main(String[] arguments) throws Exception {
        Path pipes = Path.of(arguments[1]);
        ToIntFunction<List<String>> commands = start(Path.of(arguments[0]), pipes.resolve("storage"));
        while (true) {
            serve(commands, pipes);
        }
    }

    private static void serve(ToIntFunction<List<String>> commands, Path pipes) throws IOException {
        List<String> words = List.of(Files.readString(pipes.resolve("request")).split("\0"));
        int exitCode = 1;
        try (PrintStream out = new PrintStream(pipes.resolve("out").toFile(), UTF_8);
                PrintStream err = new PrintStream(pipes.resolve("err").toFile(), UTF_8)) {
            System.setOut(out);
            System.setErr(err);
            try {
                exitCode = commands.applyAsInt(words);
            } catch (Error e) {
                e.printStackTrace(err);
            }
        }
        Files.writeString(pipes.resolve("reply"), Integer.toString(exitCode));
    }

    @SuppressWarnings("unchecked")
    private static ToIntFunction<List<String>> start(Path home, Path storage) throws Exception {
        Framework framework = ServiceLoader.load(FrameworkFactory.class)
                .findFirst()
                .orElseThrow()
                .newFramework(Map.of(
                        Constants.FRAMEWORK_STORAGE,
                        storage.toString(),
                        "verdure.home",
                        home.toString(),
                        "ds.log.enabled",
                        "false",
                        Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                        "org.slf4j;version=2.0.20,org.slf4j;version=1.7.36,org.lwjgl;org.lwjgl.glfw;org.lwjgl.system;"
                                + "org.lwjgl.system.macosx;org.lwjgl.system.windows"));
        framework.start();
        BundleContext context = framework.getBundleContext();
        List<Bundle> installed = new ArrayList<>();
        try (Stream<Path> jars = Files.list(home.resolve("bundles"))) {
            for (Path jar : jars.sorted().toList()) {
                installed.add(context.installBundle(jar.toUri().toString()));
            }
        }
        for (Bundle bundle : installed) {
            bundle.start();
        }
        return (ToIntFunction<List<String>>) context.getService(
                context.getAllServiceReferences(ToIntFunction.class.getName(), "(verdure.commandLine=true)")[0]);
    }
}
