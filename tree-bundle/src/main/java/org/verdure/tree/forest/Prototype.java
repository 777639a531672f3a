package org.verdure.tree.forest;

import org.verdure.api.species.Age;

/** Names one grown model. */
record Prototype(String species, Age age, int variant) implements Comparable<Prototype> {
    @Override
    public int compareTo(Prototype other) {
        int bySpecies = species.compareTo(other.species);
        return bySpecies != 0 ? bySpecies : age != other.age ? age.compareTo(other.age) : variant - other.variant;
    }
}
