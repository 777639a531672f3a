package example;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.ScreenshotAppState;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import com.jme3.system.AppSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.verdure.api.interaction.Walker;
import org.verdure.api.math.Region;
import org.verdure.api.placement.PlacementSettings;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.embed.Vegetation;

/**
 * A jMonkeyEngine game that has Verdure plant its own terrain, and draws the result with its own renderer. Given
 * {@code PICTURE.png [EXPORT.glb]}, it plays four seconds, saves the last frame and ends.
 */
public final class Meadow extends SimpleApplication {
    private static final Region LAND = Region.around(0, 0, 120);
    private static final int RECORDED_FRAMES = 40;

    private final List<String> arguments;
    private final Vegetation vegetation = Vegetation.on(LAND, Meadow::heightAt)
            .forest(PlacementSettings.builder()
                    .species("oak", "birch")
                    .distribution(PlacementSettings.Distribution.UNIFORM)
                    .count(160)
                    .build())
            .grass(16, "meadow-grass")
            .build();
    private final Walker walker = new Walker(vegetation.interactions(), "player");
    private final Geometry player = new Geometry("player", new Box(0.2f, 0.9f, 0.15f));
    private Trees trees;
    private Grass grass;
    private double seconds;
    private int frames;

    private Meadow(List<String> arguments) {
        this.arguments = arguments;
    }

    public static void main(String[] arguments) {
        AppSettings settings = new AppSettings(true);
        settings.setResolution(960, 540);
        settings.setAudioRenderer(null);
        Meadow game = new Meadow(List.of(arguments));
        game.setSettings(settings);
        game.setShowSettings(false);
        game.setDisplayStatView(false);
        game.start();
    }

    private static double heightAt(double x, double z) {
        return 40 + 2.5 * Math.sin(x / 23) * Math.cos(z / 31) - 0.03 * z;
    }

    @Override
    public void simpleInitApp() {
        viewPort.setBackgroundColor(new ColorRGBA(0.35f, 0.55f, 0.85f, 1));
        cam.setLocation(new Vector3f(0, (float) heightAt(0, 8) + 2.6f, 8));
        cam.lookAt(new Vector3f(0, (float) heightAt(0, 0) + 2, 0), Vector3f.UNIT_Y);
        flyCam.setMoveSpeed(6);
        flyCam.setDragToRotate(true);
        player.setMaterial(new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md"));
        player.getMaterial().setColor("Color", ColorRGBA.Orange);
        trees = new Trees(assetManager);
        grass = new Grass(assetManager);
        for (Spatial part : List.of(Ground.of(LAND, Meadow::heightAt, assetManager), trees.node(), grass.node(), player)) {
            rootNode.attachChild(part);
        }
        vegetation.scene().settleAt(0, eye());
        if (arguments.size() > 1) {
            describe(Path.of(arguments.get(1)).toAbsolutePath());
        }
    }

    @Override
    public void simpleUpdate(float elapsedSeconds) {
        seconds += arguments.isEmpty() ? elapsedSeconds : 0.1;
        double x = 3 * Math.cos(seconds / 2);
        double z = 3 * Math.sin(seconds / 2);
        player.setLocalTranslation((float) x, (float) heightAt(x, z) + 0.9f, (float) z);
        walker.moveTo(x, z, seconds);

        SceneSnapshot frame = vegetation.scene().advanceTo(seconds, eye());
        trees.show(frame, cam);
        grass.show(frame, eye());

        if (!arguments.isEmpty()) {
            record(Path.of(arguments.get(0)).toAbsolutePath());
        }
    }

    @Override
    public void destroy() {
        super.destroy();
        vegetation.close();
    }

    private Vector3d eye() {
        return new Vector3d(cam.getLocation().x, cam.getLocation().y, cam.getLocation().z);
    }

    private void record(Path picture) {
        if (frames++ == 0) {
            ScreenshotAppState camera = new ScreenshotAppState(
                    picture.getParent() + "/", picture.getFileName().toString().replace(".png", ""));
            camera.setIsNumbered(false);
            stateManager.attach(camera);
        } else if (frames == RECORDED_FRAMES) {
            stateManager.getState(ScreenshotAppState.class).takeScreenshot();
        } else if (frames > RECORDED_FRAMES) {
            stop();
        }
    }

    /** Still scenery can also come from {@code verdure export}, through the engine's own importer. */
    private void describe(Path export) {
        assetManager.registerLocator(export.getParent().toString(), FileLocator.class);
        List<Spatial> parts = new ArrayList<>();
        assetManager.loadModel(export.getFileName().toString()).depthFirstTraversal(parts::add);
        long geometries = parts.stream().filter(Geometry.class::isInstance).count();
        System.out.println(export.getFileName() + " has " + geometries + " geometries");
    }
}
