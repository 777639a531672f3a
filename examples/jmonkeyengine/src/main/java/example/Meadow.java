package example;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.input.ChaseCamera;
import com.jme3.math.Vector3f;
import com.jme3.system.AppSettings;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.verdure.api.engine.DetailChooser;
import org.verdure.api.engine.PageDetail;
import org.verdure.api.field.HeightFunction;
import org.verdure.api.interaction.Walker;
import org.verdure.api.placement.PlacementSettings;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.embed.Vegetation;

/**
 * A jMonkeyEngine game that has Verdure plant its own terrain, and draws the result with its own renderer. W, A, S and
 * D walk, dragging turns the camera and the wheel moves it away. Given a folder, it saves pictures there and ends.
 */
public final class Meadow extends SimpleApplication {
    /** What shaders measure from. A world wider than a few kilometres would move it along with the player. */
    static final Vector3dc ORIGIN = new Vector3d();

    private static final float LONGEST_STEP_SECONDS = 0.1f;

    private final Hills hills = new Hills();
    private final Vegetation vegetation = Vegetation.on(new HeightFunction(Hills.EXTENT, hills::heightAt).threadSafe())
            .forest(PlacementSettings.builder()
                    .species("oak", "birch", "scots-pine", "hazel")
                    .densityPerHectare(220)
                    .shrubsPerHectare(40)
                    .avoid((x, z) -> Math.hypot(x - 10, z) < 30)
                    .build())
            .grass(Grass.RANGE_METRES, "meadow-grass", "oat-grass", "wood-grass", "daisy", "buttercup", "poppy")
            .build();
    private final Walker walker = new Walker(vegetation.interactions(), "player");
    private final DetailChooser chooser = new DetailChooser(1.5);
    private Player player;
    private Trees trees;
    private Impostors impostors;
    private Grass grass;
    private double seconds;

    private Meadow(AppState... states) {
        super(states);
    }

    public static void main(String[] arguments) {
        Meadow game = arguments.length == 0 ? new Meadow() : new Meadow(new Photographer(Path.of(arguments[0])));
        game.setSettings(settings());
        game.start();
    }

    static AppSettings settings() {
        AppSettings settings = new AppSettings(true);
        settings.setTitle("Verdure in jMonkeyEngine");
        settings.setResolution(1280, 720);
        settings.setAudioRenderer(null);
        return settings;
    }

    @Override
    public void simpleInitApp() {
        cam.setFrustumPerspective(55, cam.getAspect(), 0.2f, 3000);
        Daylight.addTo(this);
        player = new Player(assetManager, inputManager, hills);
        trees = new Trees(assetManager);
        impostors = new Impostors(assetManager);
        grass = new Grass(assetManager);

        // Only this first step waits. Later ones stream in the background.
        vegetation.scene().settleAt(0, new Vector3d(0, hills.heightAt(0, 0) + 2, 0));
        List.of(hills.toTerrain(assetManager, vegetation), player.node, trees.node, impostors.node, grass.node)
                .forEach(rootNode::attachChild);

        ChaseCamera chase = new ChaseCamera(cam, player.node, inputManager);
        chase.setDefaultDistance(6);
        chase.setDefaultVerticalRotation(0.2f);
        chase.setMaxDistance(300);
        chase.setLookAtOffset(new Vector3f(0, 1.6f, 0));
    }

    @Override
    public void simpleUpdate(float elapsedSeconds) {
        SceneSnapshot frame = step(player.wish(cam), Math.min(elapsedSeconds, LONGEST_STEP_SECONDS));
        double focalPixels = cam.getHeight() * cam.getFrustumNear() / (2 * cam.getFrustumTop());
        List<PageDetail> details = chooser.choose(frame, eye(), focalPixels);
        trees.show(frame, details, cam);
        impostors.show(details);
        grass.show(frame, eye());
    }

    /** Moves the player and the clock on. */
    SceneSnapshot step(Vector3f direction, float elapsedSeconds) {
        seconds += elapsedSeconds;
        Vector3f feet = player.walk(direction, elapsedSeconds);
        walker.moveTo(feet.x, feet.z, seconds);
        return vegetation.scene().advanceTo(seconds, eye());
    }

    @Override
    public void destroy() {
        super.destroy();
        vegetation.close();
    }

    private Vector3d eye() {
        return new Vector3d(cam.getLocation().x, cam.getLocation().y, cam.getLocation().z);
    }
}
