package org.verdure.command.internal;

import java.io.IOException;
import java.io.PrintWriter;
import org.verdure.api.InvalidInputException;
import org.verdure.api.render.GpuException;

/** Turns what a command threw into a message and an exit code. Only a defect gets a stack trace. */
final class Failures {
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    private Failures() {}

    static int report(Throwable failure, PrintWriter err) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof InvalidInputException) {
                return say(err, String.valueOf(cause.getMessage()), BAD_INPUT);
            }
            if (cause instanceof GpuException || cause instanceof IOException) {
                return say(err, String.valueOf(cause.getMessage()), FAILED);
            }
            if (cause instanceof OutOfMemoryError) {
                long megabytes = Runtime.getRuntime().maxMemory() >> 20;
                return say(
                        err,
                        "out of memory with a heap of " + megabytes + " MB; allow more with VERDURE_JAVA_OPTS=-Xmx"
                                + 2 * megabytes + "m, or use a smaller scene",
                        FAILED);
            }
        }
        say(err, "this is a defect in Verdure or in one of its providers:", FAILED);
        failure.printStackTrace(err);
        return FAILED;
    }

    static int say(PrintWriter err, String message, int exitCode) {
        err.println("verdure: " + message);
        return exitCode;
    }
}
