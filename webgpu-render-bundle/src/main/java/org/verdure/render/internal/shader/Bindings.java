package org.verdure.render.internal.shader;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.verdure.gpu.Device;
import org.verdure.gpu.ImageSpec;

/**
 * Owns one view's GPU resources under the names that shaders declare them by. A shader that writes a resource declares
 * it with the suffix {@code _out}.
 */
public final class Bindings implements AutoCloseable {
    private static final String WRITTEN = "_out";

    private final Pipelines pipelines;
    private final Device device;
    private final Map<String, Device.Resource> resources = new HashMap<>();
    private final Map<Use, Device.Program> programs = new HashMap<>();

    /**
     * A kernel as one pass uses it.
     *
     * @param renames for a declared name, the resource to bind in its place
     */
    public record Use(Kernel kernel, Map<String, String> renames) {
        public Use(Kernel kernel) {
            this(kernel, Map.of());
        }

        public static Use compute(String module, String entryPoint) {
            return new Use(Kernel.compute(module, entryPoint));
        }
    }

    public Bindings(Pipelines pipelines) {
        this.pipelines = pipelines;
        device = pipelines.device();
    }

    public Device device() {
        return device;
    }

    public Layout layout(String module, String struct) {
        return pipelines.library().layout(module, struct);
    }

    /** Makes a zeroed buffer, in place of any resource with this name. */
    public Device.Buffer newBuffer(String name, long bytes) {
        return put(name, device.buffer(name, bytes));
    }

    /** Makes a zeroed texture, in place of any resource with this name. */
    public Device.Image newImage(String name, ImageSpec spec) {
        return put(name, device.image(name, spec));
    }

    /** Lengthens a buffer and keeps what it holds. */
    public Device.Buffer growBuffer(String name, long bytes) {
        Device.Buffer old = buffer(name);
        Device.Buffer grown = device.buffer(name, bytes);
        device.submit(commands -> commands.copy(old, grown));
        return put(name, grown);
    }

    public Device.Buffer buffer(String name) {
        return (Device.Buffer) resource(name);
    }

    public Device.Image image(String name) {
        return (Device.Image) resource(name);
    }

    public <R extends Device.Resource> R put(String name, R resource) {
        Device.Resource replaced = resources.put(name, resource);
        if (replaced != null) {
            dropPrograms();
            replaced.close();
        }
        return resource;
    }

    /** Starts compiling kernels in the background. */
    public void prepare(List<Kernel> kernels) {
        pipelines.prepare(kernels);
    }

    public Device.Program program(Use use) {
        return programs.computeIfAbsent(use, _ -> {
            Pipelines.Compiled compiled = pipelines.get(use.kernel());
            List<Device.Resource> bound = compiled.resources().stream()
                    .map(name -> use.renames().getOrDefault(name, name))
                    .map(name -> resource(
                            name.endsWith(WRITTEN) ? name.substring(0, name.length() - WRITTEN.length()) : name))
                    .toList();
            return device.bind(compiled.pipeline(), bound);
        });
    }

    /** The GPU memory of the resources whose names pass a test. */
    public long bytes(Predicate<String> names) {
        return resources.entrySet().stream()
                .filter(entry -> names.test(entry.getKey()))
                .mapToLong(entry -> entry.getValue().bytes())
                .sum();
    }

    public boolean isBuffer(String name) {
        return resource(name) instanceof Device.Buffer;
    }

    private Device.Resource resource(String name) {
        return Objects.requireNonNull(resources.get(name), name);
    }

    private void dropPrograms() {
        programs.values().forEach(Device.Program::close);
        programs.clear();
    }

    @Override
    public void close() {
        dropPrograms();
        resources.values().forEach(Device.Resource::close);
        resources.clear();
    }
}
