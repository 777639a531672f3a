package org.verdure.it.osgi;

import static org.junit.Assert.assertEquals;

import java.util.Map;
import org.junit.Test;
import org.osgi.framework.FrameworkUtil;
import org.verdure.api.field.FieldSource;
import org.verdure.api.field.HeightFunction;
import org.verdure.api.math.Region;
import org.verdure.api.scene.Scene;

/** Choosing among providers with nothing but configuration. */
public class ConfigurationIT extends InFelix {
    @Test
    public void aTerrainIsChosenByRankingEvenAsTextAndByTargetFilter() throws Exception {
        offerLevelGround(10, Map.of("survey", "old", "service.ranking", 1));
        offerLevelGround(20, Map.of("survey", "new", "service.ranking", "5"));
        Scene scene = startScene("a");
        assertEquals(20, height(scene), 1e-6);

        configure("a", "scene", Map.of("threads", 2, "FieldSource.target", "(survey=old)"));

        await("the filter", () -> height(scene) == 10);
    }

    private void offerLevelGround(double metres, Map<String, ?> properties) {
        context.registerService(
                FieldSource.class,
                new HeightFunction(Region.around(0, 0, 32), (x, z) -> metres).threadSafe(),
                FrameworkUtil.asDictionary(properties));
    }

    private static double height(Scene scene) {
        return scene.awaitWorld().fields().heightAt(0, 0);
    }
}
