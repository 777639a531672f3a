package org.verdure.gpu;

import org.osgi.annotation.versioning.ProviderType;

/** The machine's GPU. Thread-safe. */
@ProviderType
public interface Gpu {
    /**
     * The device, which is started on first use and again after it is lost. It stays this service's.
     *
     * @throws org.verdure.api.render.GpuException if there is no adapter, saying what to install
     */
    Device device();
}
