package org.verdure.embed;

import org.verdure.species.internal.Library;

/** What is read once, on first use, and never changes. */
final class BuiltIn {
    static final Library SPECIES = new Library();

    private BuiltIn() {}
}
