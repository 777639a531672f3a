package org.verdure.it.osgi;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.verdure.api.field.FieldSource;
import org.verdure.api.field.HeightFunction;
import org.verdure.api.math.Region;

/** A third party's terrain bundle: one round hill, whose height and scene its manifest gives. */
public final class HillBundle implements BundleActivator {
    /** The bundle's jar, with this class as its activator. A height of NaN makes a broken terrain. */
    public static InputStream jar(String scene, double heightMetres) throws IOException {
        return Jars.of(
                HillBundle.class,
                "hill." + scene,
                "org.verdure.api.field,org.verdure.api.math",
                Map.of("Hill-Scene", scene, "Hill-Metres", Double.toString(heightMetres)));
    }

    @Override
    public void start(BundleContext context) {
        Map<String, String> headers = FrameworkUtil.asMap(context.getBundle().getHeaders());
        double metres = Double.parseDouble(headers.get("Hill-Metres"));
        FieldSource hill = new HeightFunction(
                        Region.around(0, 0, 64), (x, z) -> 100 + metres * Math.exp(-(x * x + z * z) / 2000))
                .threadSafe();
        context.registerService(
                FieldSource.class,
                hill,
                FrameworkUtil.asDictionary(Map.of("verdure.scene", headers.get("Hill-Scene"), "service.ranking", 1)));
    }

    @Override
    public void stop(BundleContext context) {
        // The framework withdraws the service.
    }
}
