package org.verdure.api.presentation;

import org.verdure.api.scene.SceneSnapshot;

/**
 * Two presented states, from which motion vectors follow. Each carries its own instant and world revision, and both are
 * the same object when there is no history.
 */
public record PresentedStatePair(SceneSnapshot previous, SceneSnapshot current) {}
