package org.verdure.api.tree;

/**
 * One level of detail. Either mesh may be empty.
 *
 * @param errorMetres how far its look departs from the full tree: it may be drawn where that is about a pixel
 */
public record TreeDetail(float errorMetres, PlantMesh bark, PlantMesh leaves) {}
