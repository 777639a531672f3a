package org.verdure.it.osgi;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.verdure.api.field.FieldSource;
import org.verdure.api.field.HeightFunction;
import org.verdure.api.math.Region;

/** A third party's terrain bundle: one round hill, whose height and scene its manifest gives. */
public final class HillBundle implements BundleActivator {
    /** The system property under which a leaky hill leaves a piece of itself. */
    static final String LEAK = "hill.leak";

    /** The bundle's jar, with this class as its activator. A height of NaN makes a broken terrain. */
    static InputStream jar(String scene, double heightMetres, boolean leaks) throws IOException {
        Manifest manifest = new Manifest();
        Map.of(
                        "Manifest-Version",
                        "1.0",
                        "Bundle-ManifestVersion",
                        "2",
                        "Bundle-SymbolicName",
                        "hill." + scene,
                        "Bundle-Activator",
                        HillBundle.class.getName(),
                        "Import-Package",
                        "org.osgi.framework,org.verdure.api.field,org.verdure.api.math",
                        "Hill-Scene",
                        scene,
                        "Hill-Metres",
                        Double.toString(heightMetres),
                        "Hill-Leaks",
                        Boolean.toString(leaks))
                .forEach(manifest.getMainAttributes()::putValue);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        String classFile = HillBundle.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream jar = new JarOutputStream(bytes, manifest);
                InputStream code = HillBundle.class.getClassLoader().getResourceAsStream(classFile)) {
            jar.putNextEntry(new JarEntry(classFile));
            code.transferTo(jar);
        }
        return new ByteArrayInputStream(bytes.toByteArray());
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
                FrameworkUtil.asDictionary(Map.of("verdure.scene", headers.get("Hill-Scene"))));
        if (Boolean.parseBoolean(headers.get("Hill-Leaks"))) {
            System.getProperties().put(LEAK, this);
        }
    }

    @Override
    public void stop(BundleContext context) {
        // The framework withdraws the service.
    }
}
