package org.verdure.benchmarks;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.verdure.api.field.FieldDeriver;
import org.verdure.api.field.FieldSource;
import org.verdure.api.interaction.ContactSolver;
import org.verdure.api.interaction.Walker;
import org.verdure.api.placement.PlacementSettings;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.scene.VegetationProvider;
import org.verdure.api.species.Species;
import org.verdure.api.sway.SwaySolver;
import org.verdure.api.wind.WindField;
import org.verdure.ecology.internal.EcologyPlacer;
import org.verdure.fields.internal.derive.Deriver;
import org.verdure.fields.internal.land.Flat;
import org.verdure.grass.GrassProvider;
import org.verdure.grass.GrassSettings;
import org.verdure.interaction.internal.ContactSettings;
import org.verdure.interaction.internal.Contacts;
import org.verdure.scene.internal.LiveScene;
import org.verdure.scene.internal.SceneSettings;
import org.verdure.species.internal.Library;
import org.verdure.tree.forest.ForestOptions;
import org.verdure.tree.forest.ForestProvider;
import org.verdure.tree.internal.Grower;
import org.verdure.tree.internal.sway.ModalSway;
import org.verdure.wind.internal.GustyWind;
import org.verdure.wind.internal.WindSettings;

/**
 * One 60 Hz frame of a scene inside a wood, with gusts and integrated sway. When walking, the focus circles and leaves a
 * trail. Frames follow each other faster than real time, so workers fall behind and the step samples more of the wind
 * than it would in play.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class SceneBenchmark {
    private static final double CIRCLE_METRES = 200;
    private static final double WALKING_METRES_PER_SECOND = 1.4;

    @Param({"false", "true"})
    public boolean walking;

    private final LiveScene scene = new LiveScene(SceneSettings.DEFAULT);
    private final Contacts contacts = new Contacts(ContactSettings.DEFAULT);
    private final Walker walker = new Walker(contacts, "walker");
    private final Vector3d focus = new Vector3d(CIRCLE_METRES, 2, 0);
    private long frame;

    @Setup
    public void plant() {
        PlacementSettings evenWood = PlacementSettings.builder()
                .distribution(PlacementSettings.Distribution.UNIFORM)
                .build();
        scene.add(FieldDeriver.class, new Deriver());
        scene.add(FieldSource.class, new Flat(1000, 1));
        new Library().species().forEach(species -> scene.add(Species.class, species));
        scene.add(
                VegetationProvider.class,
                new ForestProvider(new EcologyPlacer(), new Grower(), ForestOptions.of(evenWood)));
        scene.add(VegetationProvider.class, new GrassProvider(new EcologyPlacer(), GrassSettings.DEFAULT, List.of()));
        scene.add(WindField.class, new GustyWind(WindSettings.BREEZE));
        scene.add(SwaySolver.class, new ModalSway());
        scene.add(ContactSolver.class, contacts);
        scene.settleAt(0, focus);
    }

    @TearDown
    public void close() {
        scene.close();
    }

    @Benchmark
    public SceneSnapshot advance() {
        frame++;
        double seconds = frame / 60.0;
        if (walking) {
            double angle = seconds * WALKING_METRES_PER_SECOND / CIRCLE_METRES;
            focus.set(CIRCLE_METRES * Math.cos(angle), 2, CIRCLE_METRES * Math.sin(angle));
            walker.moveTo(focus.x, focus.z, seconds);
        }
        return scene.advanceTo(seconds, focus);
    }
}
