package example;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.scene.Spatial;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Still scenery needs no Verdure at run time: the engine's importer loads {@code verdure export}'s files. */
public final class LoadExports {
    /** The importer warns of every node and attribute that it has no use for. */
    private static final Logger IMPORTER = Logger.getLogger("com.jme3.scene.plugins.gltf");

    public static void main(String[] files) {
        IMPORTER.setLevel(Level.SEVERE);
        for (String name : files) {
            Path file = Path.of(name).toAbsolutePath();
            AssetManager assets = new DesktopAssetManager(true);
            assets.registerLocator(file.getParent().toString(), FileLocator.class);
            Spatial model = assets.loadModel(file.getFileName().toString());
            System.out.println(file.getFileName() + ": " + model.getTriangleCount() + " triangles");
        }
    }
}
