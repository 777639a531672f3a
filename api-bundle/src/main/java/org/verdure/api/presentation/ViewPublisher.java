package org.verdure.api.presentation;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.verdure.api.Require;
import org.verdure.api.presentation.ViewPreparationPublication.Reset;
import org.verdure.api.render.Camera;
import org.verdure.api.scene.Scene;
import org.verdure.api.scene.SceneSnapshot;

/** One view of a scene, for an engine that draws it. Any number share one simulation. Use it from one thread at a time. */
public final class ViewPublisher {
    private static final double CUT_METRES = 100;
    private static final double CUT_DEGREES = 60;
    private static final double JUMP_SECONDS = 1;

    /** The plastic number, whose powers step a point evenly over a square. */
    private static final double PLASTIC = 1.324717957244746;

    private final Scene scene;
    private @Nullable PhysicsPresentationSnapshot last;
    private long frames;

    public ViewPublisher(Scene scene) {
        this.scene = scene;
    }

    /** Seals the scene's last advance for a camera and a viewport in pixels. The caller closes the result. */
    public PhysicsPresentationSnapshot seal(Camera camera, int width, int height) {
        Require.positive("width", width);
        Require.positive("height", height);
        PhysicsPresentationCandidate candidate = scene.candidate();
        SceneSnapshot state = candidate.states().current();
        PhysicsPresentationSnapshot before = last;
        Set<Reset> resets = before == null ? Set.of(Reset.FIRST_FRAME) : resets(before, state, camera, width, height);
        PhysicsPresentationSnapshot history = resets.isEmpty() ? before : null;
        frames++;
        last = new PhysicsPresentationSnapshot(
                candidate,
                new CameraViewPublication(
                        history == null ? camera : history.camera().current(),
                        camera,
                        width,
                        height,
                        (double) frames / PLASTIC % 1 - 0.5,
                        (double) frames / (PLASTIC * PLASTIC) % 1 - 0.5),
                new ViewPreparationPublication(
                        new PresentedStatePair(history == null ? state : history.state(), state), resets));
        return last;
    }

    private static Set<Reset> resets(
            PhysicsPresentationSnapshot before, SceneSnapshot state, Camera camera, int width, int height) {
        Set<Reset> resets = EnumSet.noneOf(Reset.class);
        if (state.worldRevision() != before.state().worldRevision()) {
            resets.add(Reset.NEW_WORLD);
        }
        double elapsed = state.seconds() - before.state().seconds();
        if (elapsed < 0 || elapsed > JUMP_SECONDS) {
            resets.add(Reset.TIME_JUMP);
        }
        Camera previous = before.camera().current();
        double turn = Math.hypot(
                Math.IEEEremainder(camera.headingDegrees() - previous.headingDegrees(), 360),
                camera.pitchDegrees() - previous.pitchDegrees());
        if (turn > CUT_DEGREES || camera.position().distance(previous.position()) > CUT_METRES) {
            resets.add(Reset.CAMERA_CUT);
        }
        if (width != before.camera().width() || height != before.camera().height()) {
            resets.add(Reset.NEW_VIEWPORT);
        }
        return resets;
    }
}
