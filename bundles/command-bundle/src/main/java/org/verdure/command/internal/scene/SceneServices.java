package org.verdure.command.internal.scene;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.verdure.api.scene.Scene;

/** Borrows one scene's services from the registry, and gives them back on closing. */
final class SceneServices implements AutoCloseable {
    private final BundleContext context;
    private final String sceneName;
    private final List<ServiceReference<?>> borrowed = new ArrayList<>();

    SceneServices(BundleContext context, String sceneName) {
        this.context = context;
        this.sceneName = sceneName;
    }

    static List<String> runningScenes(BundleContext context) {
        return references(context, Scene.class).stream()
                .map(reference -> String.valueOf(reference.getProperty(Scene.NAME)))
                .sorted()
                .toList();
    }

    /** Oldest first. */
    <T> List<T> own(Class<T> type) {
        List<ServiceReference<T>> references = references(context, type).stream()
                .filter(reference -> sceneName.equals(reference.getProperty(Scene.NAME)))
                .sorted(Comparator.comparing(reference -> (Long) reference.getProperty(Constants.SERVICE_ID)))
                .toList();
        borrowed.addAll(references);
        return references.stream()
                .map(context::getService)
                .filter(Objects::nonNull)
                .toList();
    }

    private static <T> Collection<ServiceReference<T>> references(BundleContext context, Class<T> type) {
        try {
            return context.getServiceReferences(type, "(" + Scene.NAME + "=*)");
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        borrowed.forEach(context::ungetService);
    }
}
