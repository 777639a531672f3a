package org.verdure.ecology.internal;

/** A stem that may become a plant: a pure function of seed, layer, cell and ordinal, and of the habitat there. */
final class Candidate extends Stem {
    final long id;
    final int hash;

    /** The density per hectare at which it first appears. */
    final double rank;

    final Niche niche;
    final Habitat habitat;
    final double suitability;

    Candidate(long id, int hash, double x, double z, double rank, Niche niche, Habitat habitat, double suitability) {
        super(x, z, niche.clearanceMetres);
        this.id = id;
        this.hash = hash;
        this.rank = rank;
        this.niche = niche;
        this.habitat = habitat;
        this.suitability = suitability;
    }

    @Override
    boolean outranks(Candidate other) {
        return rank < other.rank || (rank == other.rank && id < other.id);
    }
}
