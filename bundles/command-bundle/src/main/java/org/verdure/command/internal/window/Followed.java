package org.verdure.command.internal.window;

import java.util.Optional;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.util.tracker.ServiceTracker;
import org.verdure.api.scene.Scene;

/** A scene's best service of one type, whichever that is from one moment to the next. */
final class Followed<T> implements AutoCloseable {
    private final ServiceTracker<T, T> tracker;

    Followed(BundleContext context, Class<T> type, String sceneName) {
        String filter = "(&(objectClass=" + type.getName() + ")" + servingFilter(sceneName) + ")";
        try {
            tracker = new ServiceTracker<>(context, FrameworkUtil.createFilter(filter), null);
        } catch (InvalidSyntaxException e) {
            throw new IllegalArgumentException(e);
        }
        tracker.open();
    }

    /** Matches what carries the scene's name or none. */
    static String servingFilter(String sceneName) {
        return "(|(" + Scene.NAME + "=" + sceneName + ")(!(" + Scene.NAME + "=*)))";
    }

    Optional<T> get() {
        return Optional.ofNullable(tracker.getService());
    }

    boolean isNow(T service) {
        return get().filter(service::equals).isPresent();
    }

    @Override
    public void close() {
        tracker.close();
    }
}
