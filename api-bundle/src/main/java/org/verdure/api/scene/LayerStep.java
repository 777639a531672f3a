package org.verdure.api.scene;

import org.joml.Vector3dc;

/**
 * One update of a layer.
 *
 * @param focus where detail is wanted, in world metres: usually the camera
 * @param complete whether to block until all that the focus needs is resident, rather than stream it in the background
 */
public record LayerStep(Vector3dc focus, double seconds, boolean complete) {}
