package org.verdure.render.internal;

import static org.verdure.render.internal.shader.ShaderConstants.WINDOW;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.verdure.gpu.Commands;
import org.verdure.gpu.Format;
import org.verdure.gpu.ImageSpec;
import org.verdure.render.internal.shader.Bindings;
import org.verdure.render.internal.shader.Bindings.Use;
import org.verdure.render.internal.shader.Kernel;

/** The passes that make light, and a picture of it. It owns the targets between them. */
final class Shading {
    private static final int SKY_TEXELS = 64;

    private static final Use BAKE_SKY = Use.compute("light/bake_sky", "bake_sky");
    private static final Use GATHER_DAYLIGHT = Use.compute("light/bake_sky", "gather_daylight");
    private static final Use BAKE_GROUND = Use.compute("terrain/bake", "bake_ground");
    private static final Use ADAPT_EYE = Use.compute("light/eye", "adapt_eye");
    private static final Use MARCH_CLOUDS = Use.compute("light/march_clouds", "march_clouds");
    private static final List<Use> LIGHT = withHistory("light/lighting", "light");
    private static final Use GATHER_GLOW = Use.compute("post/bloom", "gather_glow");
    private static final Use SPREAD_GLOW = Use.compute("post/bloom", "spread_glow");
    private static final List<Use> ACCUMULATE = withHistory("post/temporal", "accumulate");

    private final Bindings bindings;
    private final Screen screen;
    private final Screen sky;
    private final Screen clouds;

    Shading(Screen screen) {
        this.screen = screen;
        bindings = screen.bindings();
        sky = new Screen(bindings, SKY_TEXELS, SKY_TEXELS);
        sky.newTarget("sky_radiance", Format.RGBA16_FLOAT, ImageSpec.Writer.COMPUTE);
        bindings.newBuffer(
                "daylight", bindings.layout("light/atmosphere", "Daylight").size());
        clouds = new Screen(bindings, Math.ceilDiv(screen.width(), 2), Math.ceilDiv(screen.height(), 2));
        clouds.newTarget("clouds", Format.RGBA16_FLOAT, ImageSpec.Writer.COMPUTE);
        bindings.newBuffer("roofed", bindings.layout("light/eye", "Adapted").size());
        bindings.newBuffer("picture", 4L * screen.pixels());
        for (String name : List.of("radiance", "history_even", "history_odd")) {
            screen.newTarget(name, Format.RGBA16_FLOAT, ImageSpec.Writer.COMPUTE);
        }
        for (String name : List.of("glow_source", "glow")) {
            screen.tiles().newTarget(name, Format.RGBA16_FLOAT, ImageSpec.Writer.COMPUTE);
        }
    }

    static Stream<Kernel> kernels() {
        return Stream.of(
                        LIGHT.getFirst(),
                        MARCH_CLOUDS,
                        ADAPT_EYE,
                        BAKE_SKY,
                        GATHER_DAYLIGHT,
                        BAKE_GROUND,
                        GATHER_GLOW,
                        SPREAD_GLOW,
                        ACCUMULATE.getFirst())
                .map(Use::kernel);
    }

    /** Works out again what depends only on the sun and the ground. */
    void bake(Commands commands, Stale stale, int groundLevels) {
        if (stale.sky()) {
            commands.computePass("bake sky");
            sky.dispatch(commands, BAKE_SKY);
            commands.dispatch(bindings.program(GATHER_DAYLIGHT), 1, 1, 1);
        }
        if (stale.sky() || stale.ground()) {
            commands.computePass("bake ground");
            commands.dispatch(bindings.program(BAKE_GROUND), WINDOW / Screen.TILE, WINDOW / Screen.TILE, groundLevels);
        }
    }

    /** Turns the G-buffer and the shadow views into the picture. Doing it again for one sample changes nothing. */
    void shade(Commands commands, Stale stale, int sampleIndex) {
        int parity = sampleIndex & 1;
        commands.computePass("light");
        if (stale.shadows()) {
            commands.dispatch(bindings.program(ADAPT_EYE), 1, 1, 1);
        }
        clouds.dispatch(commands, MARCH_CLOUDS);
        screen.dispatch(commands, LIGHT.get(parity));
        commands.computePass("bloom");
        screen.tiles().dispatch(commands, GATHER_GLOW);
        screen.tiles().dispatch(commands, SPREAD_GLOW);
        commands.computePass("accumulate");
        screen.dispatch(commands, ACCUMULATE.get(parity));
    }

    /** A kernel for even frames and for odd, which take turns to read and write the two histories. */
    private static List<Use> withHistory(String module, String entryPoint) {
        Kernel kernel = Kernel.compute(module, entryPoint);
        return List.of(
                new Use(kernel, Map.of("history", "history_even", "history_out", "history_odd")),
                new Use(kernel, Map.of("history", "history_odd", "history_out", "history_even")));
    }
}
