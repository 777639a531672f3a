package org.verdure.gpu.internal;

import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.verdure.api.render.GpuException;
import org.verdure.gpu.Device;
import org.verdure.gpu.Gpu;

/** The GPU through wgpu-native. Nothing native is touched until a device is asked for. */
@Component(service = Gpu.class, immediate = true)
public final class WebGpu implements Gpu, AutoCloseable {
    private @Nullable NativeLibrary library;
    private @Nullable Connection connection;
    private @Nullable Device device;
    private boolean closed;

    @Override
    public synchronized Device device() {
        if (closed) {
            throw new GpuException("the WebGPU device bundle has stopped");
        }
        if (library == null) {
            library = new NativeLibrary();
        }
        if (device == null || connection == null || connection.isLost()) {
            disconnect();
            connection = Connection.open(library);
            device = new WebGpuDevice(connection);
        }
        return device;
    }

    @Deactivate
    @Override
    public synchronized void close() {
        closed = true;
        disconnect();
    }

    private void disconnect() {
        if (connection != null) {
            connection.close();
        }
        connection = null;
        device = null;
    }
}
