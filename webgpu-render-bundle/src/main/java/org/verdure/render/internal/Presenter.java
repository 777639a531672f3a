package org.verdure.render.internal;

import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.verdure.api.render.NativeWindow;
import org.verdure.api.render.Overlay;
import org.verdure.api.render.ViewSettings;
import org.verdure.gpu.Device;
import org.verdure.render.internal.shader.Bindings;
import org.verdure.render.internal.shader.ShaderLibrary;
import org.verdure.render.internal.shader.Struct;

/** Copies a view's finished picture into a window, under an overlay. What it makes belongs to the view's bindings. */
final class Presenter {
    private static final String MODULE = "post/present";
    private static final List<String> STAGES = List.of("cover_window", "present");

    private final Bindings bindings;
    private final Device.Surface surface;
    private final Device.Pipeline pipeline;
    private final List<String> resources;
    private final Struct sizes;
    private @Nullable Overlay uploaded;

    Presenter(Bindings bindings, ShaderLibrary library, NativeWindow window) {
        this.bindings = bindings;
        ShaderLibrary.Shader shader = library.compose(List.of(MODULE), STAGES);
        resources = shader.resources();
        surface = bindings.put("window", bindings.device().surface(window));
        pipeline = bindings.put(MODULE, surface.pipeline(MODULE, shader.wgsl(), STAGES.getFirst(), STAGES.getLast()));
        sizes = Struct.of(library.layout(MODULE, "PresentedSizes"));
        bindings.newBuffer("presented_sizes", sizes.layout().size());
        bindings.newBuffer("overlay", Integer.BYTES);
    }

    boolean present(ViewSettings picture, int width, int height, Overlay overlay) {
        if (!overlay.equals(uploaded)) {
            MemorySegment texels = MemorySegment.ofArray(overlay.argb());
            if (bindings.buffer("overlay").bytes() < texels.byteSize()) {
                bindings.newBuffer("overlay", texels.byteSize());
            }
            bindings.buffer("overlay").write(0, texels);
            uploaded = overlay;
        }
        sizes.ints("picture", picture.width(), picture.height())
                .ints("window", width, height)
                .ints("overlay", overlay.width(), overlay.height())
                .ints("overlay_scale", overlay.scale());
        bindings.buffer("presented_sizes").write(0, sizes.bytes());
        List<Device.Resource> bound =
                resources.stream().<Device.Resource>map(bindings::buffer).toList();
        try (Device.Program program = bindings.device().bind(pipeline, bound)) {
            return surface.present(program, width, height);
        }
    }
}
