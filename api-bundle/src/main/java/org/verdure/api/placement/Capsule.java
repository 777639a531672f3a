package org.verdure.api.placement;

import org.joml.Vector3dc;

/** All points within a radius of the segment from {@code base} to {@code top}, in world metres. */
public record Capsule(Vector3dc base, Vector3dc top, double radiusMetres) {}
