package example;

import com.jme3.app.Application;
import com.jme3.app.state.AbstractAppState;
import com.jme3.app.state.AppStateManager;
import com.jme3.app.state.ScreenshotAppState;
import com.jme3.input.ChaseCamera;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** Plays the game with no one at the keys, saves some pictures and ends it. A game has no need of this class. */
final class Photographer extends AbstractAppState {
    /** After the player has walked east or stood for some seconds, from and towards points beside it. */
    private record Shot(String name, float east, int seconds, Vector3f from, Vector3f towards) {}

    private final Queue<Shot> shots = new ArrayDeque<>(List.of(
            new Shot("trail", 1, 3, new Vector3f(-2, 5, 0.01f), new Vector3f(-2, 0, 0)),
            new Shot("near", 0, 0, new Vector3f(-5.5f, 2, 1.2f), new Vector3f(0, 2.3f, 0)),
            new Shot("near-later", 0, 1, new Vector3f(-5.5f, 2, 1.2f), new Vector3f(0, 2.3f, 0)),
            new Shot("far", 0, 0, new Vector3f(-50, 50, 35), new Vector3f(60, 10, -40))));
    private final ScreenshotAppState pictures;
    private Meadow game;

    Photographer(Path folder) {
        pictures = new ScreenshotAppState(folder.toAbsolutePath() + "/");
        pictures.setIsNumbered(false);
    }

    @Override
    public void initialize(AppStateManager states, Application application) {
        super.initialize(states, application);
        game = (Meadow) application;
        pictures.initialize(states, application);
    }

    @Override
    public void update(float elapsedSeconds) {
        Shot shot = shots.poll();
        if (shot == null) {
            game.stop();
            return;
        }
        Spatial player = game.getRootNode().getChild("player");
        player.getControl(ChaseCamera.class).setEnabled(false);
        for (int tick = 0; tick < 30 * shot.seconds(); tick++) {
            game.step(new Vector3f(shot.east(), 0, 0), 1 / 30f);
        }
        game.getCamera().setLocation(player.getLocalTranslation().add(shot.from()));
        game.getCamera().lookAt(player.getLocalTranslation().add(shot.towards()), Vector3f.UNIT_Y);
        pictures.setFileName(shot.name());
        pictures.takeScreenshot();
    }
}
