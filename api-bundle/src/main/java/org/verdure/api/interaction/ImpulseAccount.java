package org.verdure.api.interaction;

/**
 * Magnitudes in newton seconds, of all accepted and late records. They are kept in whole 4,096ths, so applied, deferred
 * and lost add up to offered exactly.
 *
 * @param deferred not yet due, or waiting because a step overflowed
 * @param lost late, in dropped steps, too far from the focus, or past the queue's capacity
 */
public record ImpulseAccount(double offered, double applied, double deferred, double lost) {}
