package org.verdure.api.interaction;

/** What one record gives a tree in one step. */
public record Impact(Footprint footprint, Payload.Impulse impulse) {}
