package org.verdure.tree.internal.growth;

/** The wind weights of a point on the wood, as {@link PlantMesh} defines them. */
public record Sway(float limbMetres, float limbPhase, float twigMetres) {
    public static final Sway RIGID = new Sway(0, 0, 0);
}
