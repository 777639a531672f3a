package org.verdure.api.math;

/** An axis-aligned box in metres, Y up. */
public record Bounds(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    /** The smallest box that holds both. */
    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    public Bounds grown(double metres) {
        return new Bounds(minX - metres, minY - metres, minZ - metres, maxX + metres, maxY + metres, maxZ + metres);
    }

    public boolean contains(double x, double y, double z) {
        return x >= minX && x <= maxX && y >= minY && y <= maxY && z >= minZ && z <= maxZ;
    }
}
