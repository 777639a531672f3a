package org.verdure.command.internal.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import org.verdure.api.render.Camera;
import org.verdure.api.render.Daylight;
import org.verdure.api.render.FrameStats;
import org.verdure.api.render.RenderView;
import org.verdure.api.scene.Scene;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.tree.TreeAsset;
import org.verdure.api.tree.TreeContent;
import org.verdure.api.tree.TreeDetail;
import org.verdure.command.internal.view.CameraTrack;

/**
 * Runs a scene as a game would, stepping without waiting and then drawing, and measures each frame. A moving camera is
 * held to real time, so that streaming has neither more nor less time than it would in play.
 */
public final class FrameBench {
    private static final double FRAMES_PER_SECOND = 60;
    private static final int FRAMES_FOR_A_STILL_CAMERA = 300;
    private static final int MAX_FRAMES_WITHOUT_PLANTS = 60;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final Scene scene;
    private final RenderView view;
    private final CameraTrack track;
    private final Daylight daylight;

    private final Samples gpuMillis = new Samples();
    private final Samples stepMillis = new Samples();
    private final Samples cpuMillis = new Samples();
    private final Samples allocatedBytes = new Samples();
    private final Samples bufferBytes = new Samples();
    private final Samples textureBytes = new Samples();
    private final Map<String, Samples> passMillis = new LinkedHashMap<>();
    private final Map<String, Samples> counts = new LinkedHashMap<>();

    public FrameBench(Scene scene, RenderView view, CameraTrack track, Daylight daylight) {
        this.scene = scene;
        this.view = view;
        this.track = track;
        this.daylight = daylight;
    }

    /** Enough to follow the camera's whole path at sixty a second. */
    public static int defaultFrames(CameraTrack track) {
        return Math.max(FRAMES_FOR_A_STILL_CAMERA, (int) Math.ceil(track.durationSeconds() * FRAMES_PER_SECOND));
    }

    /** Spreads {@code frames} evenly over the camera's path, after as many again at its start to warm up. */
    public Map<String, Object> run(int frames) {
        Camera first = track.at(0);
        SceneSnapshot snapshot = scene.settleAt(0, first.position());
        int warmUpFrames = Math.min(frames, FRAMES_FOR_A_STILL_CAMERA);
        for (int frame = 1; frame <= warmUpFrames; frame++) {
            view.draw(scene.advanceTo(frame / FRAMES_PER_SECOND, first.position()), first, daylight);
            view.stats();
        }
        double warmSeconds = warmUpFrames / FRAMES_PER_SECOND;
        boolean moves = track.durationSeconds() > 0;
        double secondsPerFrame = moves ? track.durationSeconds() / frames : 1 / FRAMES_PER_SECOND;
        long startNanos = System.nanoTime();
        for (int frame = 1; frame <= frames; frame++) {
            double seconds = frame * secondsPerFrame;
            if (moves) {
                LockSupport.parkNanos(startNanos + (long) (seconds * 1e9) - System.nanoTime());
            }
            snapshot = measure(warmSeconds + seconds, track.at(seconds));
        }
        return report(frames, snapshot, millisWithoutPlants(snapshot, Math.min(frames, MAX_FRAMES_WITHOUT_PLANTS)));
    }

    private SceneSnapshot measure(double seconds, Camera camera) {
        long bytesBefore = threads.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        SceneSnapshot snapshot = scene.advanceTo(seconds, camera.position());
        long stepped = System.nanoTime();
        view.draw(snapshot, camera, daylight);
        long submitted = System.nanoTime();
        allocatedBytes.add((double) (threads.getCurrentThreadAllocatedBytes() - bytesBefore));
        stepMillis.add((stepped - start) / 1e6);
        cpuMillis.add((submitted - start) / 1e6);
        FrameStats stats = view.stats();
        gpuMillis.add(stats.gpuMillis());
        bufferBytes.add((double) stats.bufferBytes());
        textureBytes.add((double) stats.textureBytes());
        stats.passMillis().forEach((pass, millis) -> samplesOf(passMillis, pass).add(millis));
        stats.counts().forEach((what, count) -> samplesOf(counts, what).add(count.doubleValue()));
        return snapshot;
    }

    private static Samples samplesOf(Map<String, Samples> all, String name) {
        return all.computeIfAbsent(name, unused -> new Samples());
    }

    /** The same path over the last frame's ground, which is resident at some level of detail everywhere. */
    private double millisWithoutPlants(SceneSnapshot last, int frames) {
        SceneSnapshot bare = new SceneSnapshot(
                last.worldRevision(), last.seconds(), last.terrain(), List.of(), last.wind(), last.touch());
        Samples millis = new Samples();
        for (int frame = 1; frame <= frames; frame++) {
            view.draw(bare, track.at(track.durationSeconds() * frame / frames), daylight);
            millis.add(view.stats().gpuMillis());
        }
        return millis.median();
    }

    private Map<String, Object> report(int frames, SceneSnapshot last, double millisWithoutPlants) {
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("frames", frames);
        report.put("gpuMs", rounded(gpuMillis.median()));
        report.put("gpuMsP95", rounded(gpuMillis.percentile95()));
        report.put("vegetationGpuMs", rounded(gpuMillis.median() - millisWithoutPlants));
        if (track.durationSeconds() == 0) {
            report.put("gpuDriftMs", rounded(gpuMillis.drift()));
        }
        report.put("cpuMs", rounded(cpuMillis.median()));
        report.put("cpuMsP95", rounded(cpuMillis.percentile95()));
        report.put("stepMs", rounded(stepMillis.median()));
        report.put("allocatedBytesPerFrame", (long) allocatedBytes.median());
        report.put("bufferBytes", (long) bufferBytes.max());
        report.put("textureBytes", (long) textureBytes.max());
        Map<String, Object> passes = new LinkedHashMap<>();
        passMillis.forEach((pass, millis) -> passes.put(
                pass, new TreeMap<>(Map.of("p50", rounded(millis.median()), "p95", rounded(millis.percentile95())))));
        report.put("passMs", passes);
        Map<String, Object> drawn = new LinkedHashMap<>();
        counts.forEach((what, count) ->
                drawn.put(what, new TreeMap<>(Map.of("p50", (long) count.median(), "max", (long) count.max()))));
        report.put("counts", drawn);
        report.put("fullDetailTriangles", fullDetailTriangles(last));
        return report;
    }

    /** Of each species' largest prototype. */
    private static Map<String, Integer> fullDetailTriangles(SceneSnapshot snapshot) {
        Map<String, Integer> triangles = new TreeMap<>();
        snapshot.layers().stream()
                .filter(TreeContent.class::isInstance)
                .flatMap(layer -> ((TreeContent) layer).assets().stream())
                .map(TreeAsset::model)
                .forEach(model -> {
                    TreeDetail full = model.details().get(0);
                    triangles.merge(
                            model.species(),
                            full.bark().triangleCount() + full.leaves().triangleCount(),
                            Math::max);
                });
        return triangles;
    }

    private static double rounded(double millis) {
        return Math.round(millis * 1000) / 1000.0;
    }
}
