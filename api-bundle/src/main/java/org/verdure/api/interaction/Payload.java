package org.verdure.api.interaction;

/** What a contact does to plants, along the world's axes. Y is up, so a weight is negative. */
public sealed interface Payload {
    /** Newton seconds, applied once, in the first step that the record's interval overlaps. */
    record Impulse(double x, double y, double z) implements Payload {}

    /** Newtons, applied for as much of each step as the record's interval overlaps. */
    record Force(double x, double y, double z) implements Payload {
        private static final double GRAVITY = 9.81;

        public static Force weightOf(double kilograms) {
            return new Force(0, -GRAVITY * kilograms, 0);
        }
    }

    /** The footprint is occupied: low plants are held down in it, by whatever force that takes. */
    record Constraint() implements Payload {}
}
