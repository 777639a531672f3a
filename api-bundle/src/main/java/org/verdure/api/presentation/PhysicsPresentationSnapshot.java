package org.verdure.api.presentation;

import org.verdure.api.scene.SceneSnapshot;

/** One view's frame, sealed: its colour and shadow passes all read this. Close it when the GPU is done with it. */
public record PhysicsPresentationSnapshot(
        PhysicsPresentationCandidate candidate, CameraViewPublication camera, ViewPreparationPublication preparation)
        implements AutoCloseable {

    /** What to draw. */
    public SceneSnapshot state() {
        return candidate.states().current();
    }

    @Override
    public void close() {
        candidate.close();
    }
}
