package org.verdure.api.scene;

import java.util.List;
import org.joml.Vector3dc;
import org.osgi.annotation.versioning.ProviderType;

/** A world that outlives its providers. The host owns the clock and steps it from one thread at a time. */
@ProviderType
public interface Scene {
    /** The service property that names a scene, and that ties a provider to it. Without it a provider serves all. */
    String NAME = "verdure.scene";

    /**
     * Blocks until the world of the providers that are bound now is built, and commits it.
     *
     * @throws org.verdure.api.InvalidInputException if they cannot make one; the last good world stays
     */
    World awaitWorld();

    /** The layers of the committed world, which stay the scene's. */
    List<VegetationLayer> layers();

    /** Advances to {@code seconds} without blocking: what is not yet resident arrives in a later snapshot. */
    SceneSnapshot advanceTo(double seconds, Vector3dc focus);

    /** As {@link #advanceTo}, but waits for the world and for all that the focus needs. For stills and batches. */
    SceneSnapshot settleAt(double seconds, Vector3dc focus);
}
