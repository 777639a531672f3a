package org.verdure.gpu.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.foreign.MemorySegment;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.verdure.api.render.GpuException;
import org.verdure.api.render.NativeWindow;
import org.verdure.gpu.Commands;
import org.verdure.gpu.Device;
import org.verdure.gpu.Format;
import org.verdure.gpu.ImageSpec;

class WebGpuTest {
    private static final WebGpu GPU = new WebGpu();
    private static final String DOUBLER = """
            @group(0) @binding(0) var<storage, read_write> values: array<u32>;
            @compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) { values[id.x] *= 2u; }
            """;

    private final Device device = GPU.device();

    @AfterAll
    static void close() {
        GPU.close();
    }

    @Test
    void runsAKernelAndReleasesWhatItUsed() {
        int before = device.openResources();
        long waits = device.waits();
        try (var values = device.buffer("values", 12);
                var pipeline = device.computePipeline("doubler", DOUBLER, "main");
                var program = device.bind(pipeline, List.of(values))) {
            values.write(0, MemorySegment.ofArray(new int[] {1, 2, 3}));
            device.submit(commands -> {
                commands.computePass("double");
                commands.dispatch(program, 3, 1, 1);
            });
            assertThat(device.waits()).isEqualTo(waits);
            assertThat(values.read(0, 3)).containsExactly(2, 4, 6);
            assertThat(device.waits()).isEqualTo(waits + 1);
            assertThat(device.openResources()).isEqualTo(before + 3);
        }
        assertThat(device.openResources()).isEqualTo(before);
    }

    @Test
    void drawsIndirectlyIntoAnIdentifierTarget() {
        String triangle = """
                @group(0) @binding(0) var<storage> arguments: array<u32>;
                @vertex fn corner(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
                    return vec4f(f32(i & 1u) * 4.0 - 1.0, f32(i >> 1u) * 4.0 - 1.0, 0.5, 1.0);
                }
                @fragment fn paint() -> @location(0) u32 { return arguments[0] + 4u; }
                """;
        String copy = """
                @group(0) @binding(0) var ids: texture_2d<u32>;
                @group(0) @binding(1) var<storage, read_write> out: u32;
                @compute @workgroup_size(1) fn main() { out = textureLoad(ids, vec2(1, 1), 0).x; }
                """;
        var ids = device.image("ids", ImageSpec.flat(4, 4, Format.R32_UINT, ImageSpec.Writer.RASTER));
        var depth = device.image("depth", ImageSpec.flat(4, 4, Format.DEPTH32, ImageSpec.Writer.RASTER));
        var arguments = device.buffer("arguments", 16);
        var out = device.buffer("out", 4);
        arguments.write(0, MemorySegment.ofArray(new int[] {3, 1, 0, 0}));
        var draw = device.bind(
                device.renderPipeline("triangle", triangle, "corner", "paint", Format.R32_UINT, Format.DEPTH32),
                List.of(arguments));
        var read = device.bind(device.computePipeline("copy", copy, "main"), List.of(ids, out));
        device.submit(commands -> {
            commands.renderPass("draw", ids, depth, List.of(new Commands.Draw(draw, arguments, 0)));
            commands.computePass("read");
            commands.dispatch(read, 1, 1, 1);
        });
        assertThat(out.read(0, 1)).containsExactly(7);
    }

    @Test
    void anInvalidPassThrowsByNameAndLeavesTheDeviceUsable() {
        var values = device.buffer("values", 4);
        var program = device.bind(device.computePipeline("doubler", DOUBLER, "main"), List.of(values));
        assertThatThrownBy(() -> device.submit(commands -> {
                    commands.computePass("too wide");
                    commands.dispatch(program, 70_000, 1, 1);
                }))
                .isInstanceOf(GpuException.class)
                .hasMessageContaining("too wide")
                .hasMessageContaining("65535");
        assertThat(values.read(0, 1)).containsExactly(0);
    }

    @Test
    void bindsAsLargeABufferAsItSaysItCan() {
        assertThat(device.largestBindingBytes()).isGreaterThanOrEqualTo(Device.MAX_BINDING_BYTES);
        try (var values =
                        device.buffer("values", Math.min(device.largestBindingBytes(), 3 * Device.MAX_BINDING_BYTES));
                var pipeline = device.computePipeline("doubler", DOUBLER, "main")) {
            assertThatCode(() -> device.bind(pipeline, List.of(values)).close()).doesNotThrowAnyException();
        }
    }

    @Test
    void invalidResourcesThrowByNameAndLeakNothing() {
        var pipeline = device.computePipeline("doubler", DOUBLER, "main");
        var small = device.buffer("small", 2);
        int before = device.openResources();
        assertThatThrownBy(() -> device.computePipeline("broken", "fn main( {", "main"))
                .isInstanceOf(GpuException.class)
                .hasMessageContaining("broken");
        assertThatThrownBy(() -> device.buffer("vast", 1L << 40)).hasMessageContaining("vast");
        assertThatThrownBy(
                        () -> device.image("wide", ImageSpec.flat(1 << 20, 1, Format.RGBA8, ImageSpec.Writer.UPLOAD)))
                .hasMessageContaining("wide");
        assertThatThrownBy(() -> device.bind(pipeline, List.of(small))).hasMessageContaining("doubler");
        assertThatThrownBy(() -> small.write(4, MemorySegment.ofArray(new int[1])))
                .hasMessageContaining("small");
        assertThat(device.openResources()).isEqualTo(before);
        small.close();
    }

    @Test
    void aWindowSystemThatNoDriverKnowsIsRefusedBeforeItCanAbort() {
        assertThat(VulkanLoader.offers("VK_KHR_get_physical_device_properties2"))
                .isTrue();
        assertThat(VulkanLoader.offers("VK_KHR_win32_surface")).isFalse();
        assertThatThrownBy(() -> device.surface(new NativeWindow(NativeWindow.Platform.METAL, 0, 1)))
                .isInstanceOf(GpuException.class)
                .hasMessageContaining("cannot draw in METAL windows");
    }

    @Test
    void closedResourcesAndDevicesAreRefusedRatherThanDereferenced() {
        WebGpu own = new WebGpu();
        var closedEarly = own.device().buffer("early", 4);
        var outlived = own.device().buffer("late", 4);
        closedEarly.close();
        closedEarly.close();
        assertThatThrownBy(() -> closedEarly.read(0, 1)).hasMessage("'early' is closed");
        own.close();
        assertThatThrownBy(() -> outlived.read(0, 1)).hasMessage("the GPU device was closed");
        outlived.close();
    }
}
