package org.verdure.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the built product as a user does: a process, in a folder. */
final class Verdure {
    static final Path ROOT = Path.of(System.getProperty("verdure.root"));
    static final Path HOME = ROOT.resolve("launcher/target/home");
    static final String CLASS_PATH = System.getProperty("java.class.path");

    private static final int PATIENCE_MINUTES = 10;

    /** How a process ended. */
    record Result(int exitCode, String out, String err) {
        Result succeeded() {
            assertThat(exitCode).as("exit code, after:%n%s%s", out, err).isZero();
            return this;
        }

        /** Asserts exit code 2 with one message and no stack trace, and returns the message. */
        String refusal() {
            assertThat(exitCode).as("exit code, after:%n%s%s", out, err).isEqualTo(2);
            assertThat(out).isEmpty();
            assertThat(err).doesNotContain("\tat ", "Exception").containsOnlyOnce("verdure: ");
            return err.substring(err.indexOf("verdure: ")).strip();
        }

        Map<String, Object> json() throws IOException {
            return JSON.std.mapFrom(out);
        }
    }

    private final Path folder;
    private final List<String> program;
    private final Map<String, String> environment = new HashMap<>(Map.of("JAVA_HOME", System.getProperty("java.home")));
    private String input = "";

    private Verdure(Path folder, List<String> program) {
        this.folder = folder;
        this.program = program;
    }

    static Verdure in(Path folder) {
        return program(folder, HOME.resolve("bin/verdure").toString());
    }

    /** Any other program, with its first arguments. */
    static Verdure program(Path folder, String... program) {
        return new Verdure(folder, List.of(program));
    }

    /** A JVM with the tests' class path, and then {@code classes}. */
    static Verdure java(Path folder, String classes) {
        return program(
                folder,
                System.getProperty("java.home") + "/bin/java",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.awt.headless=true",
                "-cp",
                CLASS_PATH + ":" + classes);
    }

    /** A file of the real data, or the test is skipped. */
    static String data(String name) {
        Path file = Path.of(System.getProperty("verdure.data"), name).normalize();
        assumeTrue(Files.exists(file), "the real data is absent");
        return file.toString();
    }

    /** Skips the test on a machine that lacks a program which only root can install. In CI that is a failure. */
    static void assumeInstalled(String program) {
        boolean installed = Stream.of(System.getenv("PATH").split(":", -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
        assumeTrue(installed || System.getenv("CI") != null, program + " is not installed");
        assertThat(installed).as("%s is installed", program).isTrue();
    }

    Verdure with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    Verdure typing(String lines) {
        input = lines;
        return this;
    }

    ProcessBuilder builder(String... arguments) {
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().putAll(environment);
        return builder;
    }

    Result run(String... arguments) throws IOException, InterruptedException {
        Path in = Files.writeString(Files.createTempFile("verdure", ".in"), input);
        Path out = Files.createTempFile("verdure", ".out");
        Path err = Files.createTempFile("verdure", ".err");
        Process process = builder(arguments)
                .redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES))
                    .as("%s ends", program)
                    .isTrue();
            return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
            for (Path file : List.of(in, out, err)) {
                Files.delete(file);
            }
        }
    }
}
