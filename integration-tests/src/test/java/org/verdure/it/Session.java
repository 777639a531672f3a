package org.verdure.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A conversation with a running shell. */
final class Session implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final int INODE_COLUMN = 9;

    private final Process process;
    private final Path transcript;

    Session(ProcessBuilder shell) throws IOException {
        transcript = Files.createTempFile("verdure", ".log");
        process = shell.redirectErrorStream(true)
                .redirectOutput(transcript.toFile())
                .start();
    }

    void type(String command) throws IOException {
        process.getOutputStream().write((command + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    /** Repeats a command until something that is said from now on matches {@code answer}. */
    void typeUntil(String command, String answer) throws Exception {
        int before = transcript().length();
        Instant deadline = Instant.now().plus(PATIENCE);
        do {
            assertThat(process.isAlive() && Instant.now().isBefore(deadline))
                    .as("it says %s:%n%s", answer, transcript())
                    .isTrue();
            type(command);
            Thread.sleep(400);
        } while (!Pattern.compile(answer).matcher(transcript()).find(before));
    }

    /** The kernel's line for each TCP or UDP socket that the process holds. */
    List<String> networkSockets() throws IOException {
        Path proc = Path.of("/proc", Long.toString(process.pid()));
        List<String> open = new ArrayList<>();
        try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(proc.resolve("fd"))) {
            for (Path descriptor : descriptors) {
                try {
                    open.add(Files.readSymbolicLink(descriptor).toString());
                } catch (NoSuchFileException closedMeanwhile) {
                    // It holds nothing now.
                }
            }
        }
        List<String> sockets = new ArrayList<>();
        try (DirectoryStream<Path> tables = Files.newDirectoryStream(proc.resolve("net"), "{tcp,udp}{,6}")) {
            for (Path table : tables) {
                sockets.addAll(Files.readAllLines(table));
            }
        }
        return sockets.stream()
                .filter(line -> open.contains("socket:[" + line.strip().split(" +", -1)[INODE_COLUMN] + "]"))
                .toList();
    }

    /** Returns all that it said. */
    String awaitEnd() throws Exception {
        assertThat(process.waitFor(PATIENCE)).as("it ends:%n%s", transcript()).isTrue();
        return transcript();
    }

    private String transcript() throws IOException {
        return new String(Files.readAllBytes(transcript), UTF_8);
    }

    @Override
    public void close() throws IOException {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
        Files.delete(transcript);
    }
}
