package org.verdure.api.interaction;

/** The impulse that the host's solver owes one of its bodies: the opposite of what that body applied to plants. */
public record Reaction(String source, int reactionGroup, Payload.Impulse impulse) {}
