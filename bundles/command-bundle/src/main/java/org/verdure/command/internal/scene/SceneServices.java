package org.verdure.command.internal.scene;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.verdure.api.scene.Scene;

/** Borrows one scene's services from the registry, and gives them back on closing. */
public final class SceneServices implements AutoCloseable {
    private static final Duration WAIT_FOR_BINDING = Duration.ofMinutes(1);

    private final BundleContext context;
    private final String sceneName;
    private final List<ServiceReference<?>> borrowed = new ArrayList<>();

    SceneServices(BundleContext context, String sceneName) {
        this.context = context;
        this.sceneName = sceneName;
    }

    static List<String> runningScenes(BundleContext context) {
        return registered(context, Scene.class).stream()
                .map(reference -> String.valueOf(reference.getProperty(Scene.NAME)))
                .sorted()
                .toList();
    }

    /** Every service of a type, whichever scene it serves. */
    public static <T> List<ServiceReference<T>> registered(BundleContext context, Class<T> type) {
        try {
            return List.copyOf(context.getServiceReferences(type, null));
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The scene, once it has bound every provider that was configured for it. */
    Scene boundScene() {
        Scene scene = own(Scene.class).get(0);
        Set<Long> providers = Scene.PROVIDER_TYPES.stream()
                .flatMap(type -> ownReferences(type).stream())
                .map(reference -> (Long) reference.getProperty(Constants.SERVICE_ID))
                .collect(Collectors.toSet());
        if (!scene.awaitProviders(providers, WAIT_FOR_BINDING)) {
            throw new IllegalStateException("the scene did not bind all of the services " + providers + ", only "
                    + scene.status().serviceIds());
        }
        return scene;
    }

    /** In the order of the scene's file. */
    <T> List<T> own(Class<T> type) {
        List<ServiceReference<T>> references = ownReferences(type);
        borrowed.addAll(references);
        return references.stream()
                .map(context::getService)
                .filter(Objects::nonNull)
                .toList();
    }

    private <T> List<ServiceReference<T>> ownReferences(Class<T> type) {
        return registered(context, type).stream()
                .filter(reference -> sceneName.equals(reference.getProperty(Scene.NAME)))
                .sorted(Comparator.comparingInt(reference ->
                        reference.getProperty(Deployment.POSITION) instanceof Integer position ? position : 0))
                .toList();
    }

    @Override
    public void close() {
        borrowed.forEach(context::ungetService);
    }
}
