package org.verdure.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.osgi.framework.BundleException;

/** The entry point: one framework, one command line, one exit code. */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] arguments) {
        System.exit(run(Path.of(System.getProperty("verdure.home")), List.of(arguments)));
    }

    private static int run(Path home, List<String> arguments) {
        try {
            Container container = Container.start(home.resolve("bundles"));
            return container.commandLine().applyAsInt(arguments);
        } catch (BundleException | IOException e) {
            System.err.println("verdure: cannot start from " + home + ": " + e.getMessage());
            return 1;
        }
    }
}
