package org.verdure.ecology.internal;

import org.jspecify.annotations.Nullable;

/** Something that claims a disc of ground. Unless it is a candidate, it outranks every candidate. */
class Stem {
    final double x;
    final double z;
    final double clearanceMetres;

    /** The next in its bucket of a {@link StemGrid}. */
    @Nullable
    Stem next;

    Stem(double x, double z, double clearanceMetres) {
        this.x = x;
        this.z = z;
        this.clearanceMetres = clearanceMetres;
    }

    boolean outranks(Candidate other) {
        return true;
    }
}
