package org.verdure.api.render;

/** The GPU is missing, lost, or refused some work. The message names the pass or resource, or what to install. */
public class GpuException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public GpuException(String message) {
        super(message);
    }
}
