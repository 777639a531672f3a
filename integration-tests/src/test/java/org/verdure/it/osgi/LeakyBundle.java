package org.verdure.it.osgi;

import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.util.Map;
import java.util.Timer;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.verdure.gpu.Gpu;

/** A bundle that leaves behind the one kind of thing that its manifest names. */
public final class LeakyBundle implements BundleActivator {
    /** The system property that holds what a test must let go of. */
    static final String KEPT = "leaky.kept";

    static InputStream jar(String leak) throws IOException {
        return Jars.of(LeakyBundle.class, "leaky", "org.verdure.gpu;friend=renderer", Map.of("Leak", leak));
    }

    @Override
    public void start(BundleContext context) {
        switch (context.getBundle().getHeaders().get("Leak")) {
            case "class loader of leaky" -> System.getProperties().put(KEPT, this);
            case "threads" -> System.getProperties().put(KEPT, new Timer(true));
            case "GPU resources" -> {
                Gpu gpu = context.getService(context.getServiceReference(Gpu.class));
                for (int leaked = 0; leaked <= Holdings.RESOURCE_SLACK; leaked++) {
                    gpu.device().buffer("leaked", 256);
                }
            }
            case "native memory" -> Arena.global().allocate(2 * Holdings.NATIVE_SLACK_BYTES);
            default -> {}
        }
    }

    @Override
    public void stop(BundleContext context) {
        // This is where it should have cleaned up.
    }
}
