package example;

import com.jme3.app.SimpleApplication;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.MatParamOverride;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.post.FilterPostProcessor;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Sphere;
import com.jme3.shader.VarType;
import com.jme3.shadow.DirectionalLightShadowFilter;
import com.jme3.shadow.EdgeFilteringMode;

/** The engine's own sun, sky and shadows. */
final class Daylight {
    static final float SHADOW_METRES = 90;
    private static final Vector3f TOWARDS_SUN = new Vector3f(-0.55f, 0.65f, 0.45f).normalize();

    private Daylight() {}

    static void addTo(SimpleApplication game) {
        Node root = game.getRootNode();
        DirectionalLight sun = new DirectionalLight(TOWARDS_SUN.negate());
        root.setShadowMode(RenderQueue.ShadowMode.Receive);
        root.addLight(sun);
        root.addLight(new AmbientLight(ColorRGBA.Gray));
        root.addMatParamOverride(new MatParamOverride(VarType.Vector3, "Sun", TOWARDS_SUN));

        Geometry sky = new Geometry("sky", new Sphere(16, 16, 1, false, true));
        sky.setMaterial(new Material(game.getAssetManager(), "Sky.j3md"));
        sky.setQueueBucket(RenderQueue.Bucket.Sky);
        sky.setShadowMode(RenderQueue.ShadowMode.Off);
        sky.setCullHint(Spatial.CullHint.Never);
        root.attachChild(sky);

        DirectionalLightShadowFilter shadows = new DirectionalLightShadowFilter(game.getAssetManager(), 2048, 2);
        shadows.setLight(sun);
        shadows.setShadowIntensity(0.6f);
        shadows.setShadowZExtend(SHADOW_METRES);
        shadows.setShadowZFadeLength(20);
        shadows.setEdgeFilteringMode(EdgeFilteringMode.PCF4);
        shadows.setRenderBackFacesShadows(true);
        FilterPostProcessor filters = new FilterPostProcessor(game.getAssetManager());
        filters.addFilter(shadows);
        filters.setNumSamples(4);
        game.getViewPort().addProcessor(filters);
    }
}
