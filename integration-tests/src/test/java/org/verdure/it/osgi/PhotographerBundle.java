package org.verdure.it.osgi;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;

/** For a host with no console: draws the scene {@code park} as soon as it can, and then stops the host. */
public final class PhotographerBundle implements BundleActivator {
    private static final List<String> NEEDED = List.of(
            "org.verdure.api.render.Renderer",
            "org.verdure.api.scene.Scene",
            "org.verdure.api.scene.VegetationProvider",
            "org.verdure.api.field.FieldSource");

    public static InputStream jar() throws IOException {
        return Jars.of(PhotographerBundle.class, "photographer", "org.osgi.framework.wiring", Map.of());
    }

    @Override
    public void start(BundleContext context) {
        new Thread(() -> {
                    try {
                        while (!hasDrawn(context)) {
                            Thread.sleep(500);
                        }
                        context.getBundle(0).stop();
                    } catch (Exception e) {
                        throw new IllegalStateException(e);
                    }
                })
                .start();
    }

    @SuppressWarnings("unchecked")
    private static boolean hasDrawn(BundleContext context) throws Exception {
        for (String type : NEEDED) {
            if (context.getAllServiceReferences(type, null) == null) {
                return false;
            }
        }
        ServiceReference<?>[] commands = context.getAllServiceReferences(null, "(verdure.commandLine=true)");
        return commands != null
                && ((ToIntFunction<List<String>>) context.getService(commands[0]))
                                .applyAsInt(List.of("render", "park", "--size", "64x48", "-o", "park.png"))
                        == 0;
    }

    @Override
    public void stop(BundleContext context) {
        // The host is ending.
    }
}
