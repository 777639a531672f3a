package org.verdure.api.render;

import java.util.Map;

/**
 * What one frame cost.
 *
 * @param gpuMillis the whole frame on the GPU; on a software adapter, wall time around a wait
 * @param passMillis by pass, in order; empty unless {@link RenderView#timePasses} asks, or if the adapter's timestamps cannot be trusted
 * @param counts what was drawn, by representation, and what overflowed
 * @param bufferBytes resident GPU buffers, screen-sized ones apart
 * @param textureBytes resident textures and screen-sized buffers
 * @param transientBytes the part of those two that every frame writes afresh
 */
public record FrameStats(
        double gpuMillis,
        Map<String, Double> passMillis,
        Map<String, Long> counts,
        long bufferBytes,
        long textureBytes,
        long transientBytes) {}
