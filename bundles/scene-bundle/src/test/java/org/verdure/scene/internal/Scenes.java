package org.verdure.scene.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.verdure.api.Workers;
import org.verdure.api.field.FieldDeriver;
import org.verdure.api.field.FieldSource;
import org.verdure.api.field.HeightFunction;
import org.verdure.api.math.Region;
import org.verdure.api.scene.LayerContent;
import org.verdure.api.scene.LayerStep;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.scene.VegetationLayer;
import org.verdure.api.scene.VegetationProvider;
import org.verdure.api.scene.World;
import org.verdure.api.tree.TreeContent;
import org.verdure.fields.internal.derive.Deriver;

/** Small worlds for tests. */
final class Scenes {
    static final Vector3dc FOCUS = new Vector3d(0, 2, 0);

    private Scenes() {}

    /** Background work that happens only when a test says so. */
    static final class Backlog {
        private final Deque<Runnable> jobs = new ArrayDeque<>();
        final Workers workers = new Workers(jobs::add, 1);

        void runAll() {
            while (!jobs.isEmpty()) {
                jobs.removeFirst().run();
            }
        }
    }

    /** A provider of empty layers that count what is done to them. */
    static final class Probe implements VegetationProvider {
        final List<Layer> layers = new ArrayList<>();

        @Override
        public Stratum stratum() {
            return Stratum.GROUND;
        }

        @Override
        public VegetationLayer plant(World world) {
            Layer layer = new Layer(world);
            layers.add(layer);
            return layer;
        }
    }

    /** One world's layer of a {@link Probe}. */
    static final class Layer implements VegetationLayer {
        final World world;
        final LayerContent content = new TreeContent(List.of(), List.of());
        int updates;
        int closings;
        int colourSamples;
        boolean failing;

        Layer(World world) {
            this.world = world;
        }

        @Override
        public LayerContent update(LayerStep step) {
            updates++;
            if (failing) {
                throw new IllegalStateException("out of pages");
            }
            return content;
        }

        /** Pure green, east of the origin only. */
        @Override
        public int groundColourAt(double x, double z) {
            colourSamples++;
            return x > 0 ? 0xff00c800 : 0;
        }

        @Override
        public void close() {
            closings++;
        }
    }

    static FieldSource level(double elevation) {
        return new HeightFunction(Region.around(0, 0, 40), (x, z) -> elevation).threadSafe();
    }

    static LiveScene on(FieldSource terrain, Workers workers) {
        LiveScene scene = new LiveScene(SceneSettings.DEFAULT, workers);
        scene.add(FieldDeriver.class, new Deriver());
        scene.add(FieldSource.class, terrain);
        return scene;
    }

    static float elevation(SceneSnapshot snapshot) {
        return snapshot.terrain().levels().get(0).tiles().get(0).heights()[0];
    }
}
