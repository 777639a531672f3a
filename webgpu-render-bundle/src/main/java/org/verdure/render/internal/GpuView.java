package org.verdure.render.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.verdure.api.InvalidInputException;
import org.verdure.api.render.Camera;
import org.verdure.api.render.Daylight;
import org.verdure.api.render.FrameContents;
import org.verdure.api.render.FrameStats;
import org.verdure.api.render.Picture;
import org.verdure.api.render.RenderView;
import org.verdure.api.render.ViewSettings;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.gpu.Device;
import org.verdure.render.internal.FrameUniform.Shot;
import org.verdure.render.internal.shader.Bindings;

/** One target and its history, on one device. */
final class GpuView implements RenderView {
    private static final int MOST_PASSES = 16;
    private static final Set<String> SCREEN_BUFFERS =
            Set.of("merged", "picture", "pyramid", "shadow_depths", ContentsReader.BUFFER);

    private final Bindings bindings;
    private final Device device;
    private final Residents residents;
    private final Device.PassTimer timer;

    private ViewSettings settings;
    private int stillSamples;
    private FrameUniform uniform;
    private WorkLists lists;
    private Screen screen;
    private Drawing drawing;
    private Shading shading;
    private @Nullable Shot last;
    private int sampleIndex;
    private int batches = 1;
    private long submittedNanos;
    private double waitedMillis = Double.NaN;
    private boolean closed;

    /** Takes over {@code bindings}. */
    GpuView(Bindings bindings, ViewSettings settings, Tier tier) {
        this.bindings = bindings;
        device = bindings.device();
        residents = Residents.in(bindings);
        timer = bindings.put("timer", device.timer(MOST_PASSES));
        makeTargets(settings, tier);
    }

    @Override
    public void change(ViewSettings changed) {
        requireOpen();
        last = null;
        makeTargets(changed, Tier.of(changed.quality()));
    }

    /** Each takes the place of its namesake in the bindings. */
    private void makeTargets(ViewSettings wanted, Tier tier) {
        settings = wanted;
        stillSamples = tier.stillSamples(device.isSoftware());
        uniform = new FrameUniform(bindings, settings, tier);
        lists = new WorkLists(bindings, tier, settings.width() * settings.height());
        screen = new Screen(bindings, settings.width(), settings.height());
        drawing = new Drawing(screen, residents);
        shading = new Shading(screen);
    }

    @Override
    public void draw(SceneSnapshot snapshot, Camera camera, Daylight daylight) {
        Shot shot = new Shot(snapshot, Lens.of(camera, settings.width(), settings.height()), daylight);
        Shot previous = last;
        if (previous == null || previous.snapshot().worldRevision() != snapshot.worldRevision()) {
            previous = shot;
            sampleIndex = 0;
        }
        submit(shot, prepare(shot, previous), false);
    }

    @Override
    public Picture still(SceneSnapshot snapshot, Camera camera, Daylight daylight) {
        Shot shot = new Shot(snapshot, Lens.of(camera, settings.width(), settings.height()), daylight);
        sampleIndex = 0;
        Stale stale = prepare(shot, shot);
        submit(shot, stale, true);
        // What one set of lists cannot hold is drawn in batches.
        while (lists.treesOverflowed() && batches < residents.trees().blockCount()) {
            batches *= 2;
            sampleIndex = 0;
            submit(shot, stale, true);
        }
        while (sampleIndex < stillSamples) {
            // The wait keeps a slow adapter's queue short, and its frame time that of one sample.
            device.finish();
            submit(shot, Stale.NOTHING, true);
        }
        return read();
    }

    private Stale prepare(Shot shot, Shot previous) {
        requireOpen();
        boolean skyChanged = last == null || !last.daylight().equals(shot.daylight());
        boolean groundChanged = residents.update(
                shot.snapshot(), previous.snapshot(), shot.lens().eye());
        lists.fit(
                residents.ground().levelCount(),
                residents.cover().slotCount(),
                residents.trees().blockCount());
        uniform.aim(shot, previous, residents.ground().altitudeOf(shot.lens().eye()));
        batches = lists.batchesFor(residents.trees().treeCount());
        last = shot;
        return new Stale(skyChanged, groundChanged, true);
    }

    private void submit(Shot shot, Stale stale, boolean isStill) {
        uniform.sample(shot.lens(), sampleIndex++, isStill);
        for (int batch = 0; batch < batches; batch++) {
            boolean isFirst = batch == 0;
            boolean isLast = batch == batches - 1;
            uniform.upload(batch, batches);
            device.submit(commands -> {
                commands.timeWith(timer);
                if (isFirst) {
                    shading.bake(commands, stale, residents.ground().levelCount());
                }
                drawing.draw(commands, stale.shadows(), isFirst);
                if (isLast) {
                    shading.shade(commands);
                }
                submittedNanos = System.nanoTime();
            });
        }
        waitedMillis = Double.NaN;
    }

    @Override
    public Picture read() {
        awaitFrame();
        int[] argb = bindings.buffer("picture").read(0, settings.width() * settings.height());
        return new Picture(settings.width(), settings.height(), argb);
    }

    @Override
    public FrameContents readContents() {
        awaitFrame();
        if (batches > 1) {
            throw new InvalidInputException(
                    "this frame drew its trees in batches, so it cannot name them: use draw, at a tier below reference");
        }
        return ContentsReader.read(screen, residents);
    }

    @Override
    public FrameStats stats() {
        awaitFrame();
        List<Device.PassTime> times = timer.read();
        Map<String, Double> passMillis = new LinkedHashMap<>();
        times.forEach(pass -> passMillis.put(pass.label(), pass.endMillis() - pass.beginMillis()));
        Map<String, Long> counts = lists.read();
        counts.put("residentTrees", residents.trees().treeCount());
        counts.put("droppedTreeLevels", (long) residents.trees().droppedLevels());
        Predicate<String> isCounted = name -> bindings.isBuffer(name) && !SCREEN_BUFFERS.contains(name);
        return new FrameStats(
                times.isEmpty() ? waitedMillis : times.getLast().endMillis(),
                passMillis,
                counts,
                bindings.bytes(isCounted),
                bindings.bytes(isCounted.negate()));
    }

    private void awaitFrame() {
        requireOpen();
        if (last == null) {
            throw new IllegalStateException("nothing has been drawn yet");
        }
        if (Double.isNaN(waitedMillis)) {
            device.finish();
            waitedMillis = (System.nanoTime() - submittedNanos) * 1e-6;
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the view is closed");
        }
    }

    @Override
    public void close() {
        closed = true;
        last = null;
        bindings.close();
    }
}
