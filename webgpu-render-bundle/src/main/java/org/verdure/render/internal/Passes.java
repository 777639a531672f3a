package org.verdure.render.internal;

import static org.verdure.render.internal.shader.ShaderConstants.CLUSTER_CELLS;
import static org.verdure.render.internal.shader.ShaderConstants.COUNTERS;
import static org.verdure.render.internal.shader.ShaderConstants.NEAR_BLOCK_LIST;
import static org.verdure.render.internal.shader.ShaderConstants.VIEWS;
import static org.verdure.render.internal.shader.ShaderConstants.WINDOW;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.verdure.gpu.Commands;
import org.verdure.gpu.Format;
import org.verdure.gpu.ImageSpec;
import org.verdure.render.internal.shader.Bindings;
import org.verdure.render.internal.shader.Bindings.Use;
import org.verdure.render.internal.shader.Kernel;
import org.verdure.render.internal.shader.Kind;
import org.verdure.render.internal.shader.Queue;

/** The frame, pass by pass: select, rasterise, resolve, light, accumulate. It owns the targets between them. */
final class Passes {
    static final int MOST_PASSES = 16;
    static final Set<String> SCREEN_BUFFERS = Set.of("merged", "picture", "pyramid", "shadow_depths");

    private static final int SKY_TEXELS = 64;
    private static final int TILE = 8;
    private static final int GROUP = 64;

    private static final Use BAKE_SKY = compute("light/bake_sky", "bake_sky");
    private static final Use GATHER_DAYLIGHT = compute("light/bake_sky", "gather_daylight");
    private static final Use BAKE_GROUND = compute("terrain/bake", "bake_ground");
    private static final Use SELECT_TERRAIN = compute("terrain/select", "select_terrain");
    private static final Use COUNT_BLADES = compute("cover/select", "count_blades");
    private static final Use SELECT_BLADES = compute("cover/select", "select_blades");
    private static final Use SELECT_BLOCKS = compute("trees/select", "select_blocks");
    private static final Use SELECT_TREES = compute("trees/select", "select_trees");
    private static final Use PLAN = compute("raster/plan", "plan");
    private static final Use MERGE = compute("raster/merge", "merge");
    private static final Use FORGET = compute("raster/merge", "forget_identifiers");
    private static final Use MARK_OCCLUDERS = compute("raster/build_pyramid", "mark_occluders");
    private static final Use MARK_RECEIVERS = compute("raster/build_pyramid", "mark_receivers");
    private static final List<Use> LIGHT = withHistory("light/lighting", "light");
    private static final Use GATHER_GLOW = compute("post/bloom", "gather_glow");
    private static final Use SPREAD_GLOW = compute("post/bloom", "spread_glow");
    private static final List<Use> ACCUMULATE = withHistory("post/temporal", "accumulate");
    private static final List<KindPasses> KINDS =
            Arrays.stream(Kind.values()).map(KindPasses::of).toList();

    private final Bindings bindings;
    private final Residents residents;
    private final int width;
    private final int height;
    private int frames;

    /** What a frame must redraw besides the camera's view. */
    record Stale(boolean sky, boolean ground, boolean shadows) {}

    Passes(Bindings bindings, Residents residents, int width, int height) {
        this.bindings = bindings;
        this.residents = residents;
        this.width = width;
        this.height = height;
        bindings.put("repeating", bindings.device().sampler(true));
        bindings.put("clamping", bindings.device().sampler(false));
        bindings.newImage(
                "sky_radiance", ImageSpec.flat(SKY_TEXELS, SKY_TEXELS, Format.RGBA16_FLOAT, ImageSpec.Writer.COMPUTE));
        bindings.newBuffer(
                "daylight", bindings.layout("light/atmosphere", "Daylight").size());
        bindings.newBuffer("merged", 8L * width * height);
        bindings.newBuffer("picture", 4L * width * height);
        target("hardware_identifiers", Format.R32_UINT, ImageSpec.Writer.RASTER);
        target("hardware_depth", Format.DEPTH32, ImageSpec.Writer.RASTER);
        target("surfaces", Format.RGBA32_UINT, ImageSpec.Writer.COMPUTE);
        for (String name : List.of("radiance", "history_even", "history_odd")) {
            target(name, Format.RGBA16_FLOAT, ImageSpec.Writer.COMPUTE);
        }
        for (String name : List.of("glow_source", "glow")) {
            bindings.newImage(
                    name,
                    ImageSpec.flat(
                            Math.ceilDiv(width, TILE),
                            Math.ceilDiv(height, TILE),
                            Format.RGBA16_FLOAT,
                            ImageSpec.Writer.COMPUTE));
        }
        for (Queue queue : Queue.values()) {
            bindings.newBuffer(queue.name(), 4).write(0, MemorySegment.ofArray(new int[] {queue.ordinal()}));
        }
    }

    /** Every kernel that a frame may use, the slowest to compile first. */
    static List<Kernel> kernels() {
        List<Kernel> kernels = new ArrayList<>(List.of(LIGHT.getFirst().kernel()));
        KINDS.forEach(passes -> kernels.addAll(passes.kernels()));
        List.of(
                        BAKE_SKY,
                        GATHER_DAYLIGHT,
                        BAKE_GROUND,
                        SELECT_TERRAIN,
                        COUNT_BLADES,
                        SELECT_BLADES,
                        SELECT_BLOCKS,
                        SELECT_TREES,
                        PLAN,
                        MERGE,
                        MARK_OCCLUDERS,
                        MARK_RECEIVERS,
                        GATHER_GLOW,
                        SPREAD_GLOW)
                .forEach(use -> kernels.add(use.kernel()));
        kernels.add(ACCUMULATE.getFirst().kernel());
        return kernels;
    }

    /** Draws one batch of trees into the G-buffer and the shadow views. The first batch has everything else too. */
    void draw(Commands commands, Stale stale, boolean isFirst) {
        List<KindPasses> kinds = KINDS.stream()
                .filter(passes -> residents.holds(passes.kind())
                        && (isFirst || passes.kind().isSifted()))
                .toList();
        commands.clear(bindings.buffer("work"), 0, 4L * COUNTERS);
        if (isFirst) {
            bake(commands, stale);
            commands.computePass("select");
            selectGround(commands, stale.shadows() ? VIEWS : 1);
            selectTrees(commands);
            clear(commands, "merged");
        } else {
            commands.computePass("select");
            overScreen(commands, FORGET);
            selectTrees(commands);
        }
        clear(commands, "pyramid");
        commands.computePass(Queue.EARLY.label());
        rasterise(commands, Queue.EARLY, kinds);
        commands.renderPass(
                "hardware raster",
                bindings.image("hardware_identifiers"),
                bindings.image("hardware_depth"),
                kinds.stream()
                        .filter(passes -> passes.kind().usesHardware())
                        .map(this::hardwareDraw)
                        .toList());
        commands.computePass("merge");
        overScreen(commands, MERGE);
        boolean sifts = residents.holds(Kind.TREE);
        if (sifts) {
            commands.computePass(Queue.LATE.label());
            overTiles(commands, MARK_OCCLUDERS);
            sift(commands, Queue.LATE);
            rasterise(commands, Queue.LATE, kinds);
        }
        if (stale.shadows()) {
            if (isFirst) {
                clear(commands, "shadow_depths");
            }
            commands.computePass(Queue.SHADOWS.label());
            if (sifts) {
                overScreen(commands, MARK_RECEIVERS);
                sift(commands, Queue.SHADOWS);
            }
            rasterise(commands, Queue.SHADOWS, kinds);
        }
        commands.computePass("resolve");
        kinds.forEach(passes -> overScreen(commands, passes.resolve()));
    }

    /** Turns what was drawn into the picture. */
    void shade(Commands commands) {
        commands.computePass("light");
        overScreen(commands, LIGHT.get(frames & 1));
        commands.computePass("bloom");
        overTiles(commands, GATHER_GLOW);
        overTiles(commands, SPREAD_GLOW);
        commands.computePass("accumulate");
        overScreen(commands, ACCUMULATE.get(frames++ & 1));
    }

    private void bake(Commands commands, Stale stale) {
        if (stale.sky()) {
            commands.computePass("bake sky");
            commands.dispatch(bindings.program(BAKE_SKY), SKY_TEXELS / TILE, SKY_TEXELS / TILE, 1);
            commands.dispatch(bindings.program(GATHER_DAYLIGHT), 1, 1, 1);
        }
        if (stale.sky() || stale.ground()) {
            commands.computePass("bake ground");
            commands.dispatch(
                    bindings.program(BAKE_GROUND),
                    WINDOW / TILE,
                    WINDOW / TILE,
                    residents.ground().levelCount());
        }
    }

    private void selectGround(Commands commands, int views) {
        int tiles = WINDOW / CLUSTER_CELLS / TILE;
        commands.dispatch(
                bindings.program(SELECT_TERRAIN),
                tiles,
                tiles,
                residents.ground().levelCount());
        if (residents.holds(Kind.BLADE)) {
            int groups = Math.ceilDiv(residents.cover().slotCount(), GROUP);
            commands.dispatch(bindings.program(COUNT_BLADES), groups, views, 1);
            commands.dispatch(bindings.program(SELECT_BLADES), groups, views, 1);
        }
    }

    private void selectTrees(Commands commands) {
        if (residents.holds(Kind.TREE)) {
            commands.dispatch(
                    bindings.program(SELECT_BLOCKS),
                    Math.ceilDiv(residents.trees().blockCount(), GROUP),
                    1,
                    1);
            plan(commands);
            overList(commands, SELECT_TREES, NEAR_BLOCK_LIST);
        }
        plan(commands);
    }

    private void sift(Commands commands, Queue queue) {
        for (KindPasses passes : KINDS) {
            if (passes.kind().isSifted()) {
                overList(commands, passes.sift(queue), WorkLists.waiting(passes.kind(), queue));
            }
        }
        plan(commands);
    }

    private void rasterise(Commands commands, Queue queue, List<KindPasses> resident) {
        List<KindPasses> kinds =
                resident.stream().filter(passes -> passes.kind().joins(queue)).toList();
        kinds.forEach(passes -> overList(commands, passes.clusters(queue), WorkLists.clusters(passes.kind(), queue)));
        plan(commands);
        kinds.forEach(
                passes -> overList(commands, passes.large(queue), WorkLists.largeTriangles(passes.kind(), queue)));
    }

    private void clear(Commands commands, String name) {
        commands.clear(bindings.buffer(name), 0, bindings.buffer(name).bytes());
    }

    private Commands.Draw hardwareDraw(KindPasses passes) {
        long arguments = WorkLists.arguments(WorkLists.hardwareTriangles(passes.kind()));
        return new Commands.Draw(bindings.program(passes.hardware()), bindings.buffer("arguments"), arguments);
    }

    private void plan(Commands commands) {
        commands.dispatch(bindings.program(PLAN), 1, 1, 1);
    }

    private void overList(Commands commands, Use use, int list) {
        commands.dispatch(bindings.program(use), bindings.buffer("arguments"), WorkLists.arguments(list));
    }

    private void overScreen(Commands commands, Use use) {
        commands.dispatch(bindings.program(use), Math.ceilDiv(width, TILE), Math.ceilDiv(height, TILE), 1);
    }

    /** One thread for each tile of the screen. */
    private void overTiles(Commands commands, Use use) {
        commands.dispatch(
                bindings.program(use), Math.ceilDiv(width, TILE * TILE), Math.ceilDiv(height, TILE * TILE), 1);
    }

    private void target(String name, Format format, ImageSpec.Writer writer) {
        bindings.newImage(name, ImageSpec.flat(width, height, format, writer));
    }

    /** A kernel for even frames and for odd, which take turns to read and write the two histories. */
    private static List<Use> withHistory(String module, String entryPoint) {
        Kernel kernel = Kernel.compute(module, entryPoint);
        return List.of(
                new Use(kernel, Map.of("history", "history_even", "history_out", "history_odd")),
                new Use(kernel, Map.of("history", "history_odd", "history_out", "history_even")));
    }

    private static Use compute(String module, String entryPoint) {
        return new Use(Kernel.compute(module, entryPoint));
    }
}
