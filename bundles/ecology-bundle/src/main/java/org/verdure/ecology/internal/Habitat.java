package org.verdure.ecology.internal;

import java.util.Arrays;

/**
 * What ecology makes of one point. Candidates take it from the corners of their cell, which is the field filter of
 * placement. Arrays are indexed by layer, then by the layer's member.
 */
final class Habitat {
    static final Habitat BARE = new Habitat(0, 0);

    /** An average tree is smaller than a typical mature one, and its crown lets some sky through. */
    private static final double CROWN_OPACITY = 0.7;

    /** A share of each layer's full density. */
    final double[] stocking = new double[2];

    /** Hectares around a stem in which another conflicts with it, for the mix here. */
    final double[] conflictHectares = new double[2];

    /** Each layer's add up to 1, or are all 0. */
    final double[][] shares;

    final double[][] suitability;

    /** Hectares that the crowns of an average tree hide. */
    double crownHectares;

    /** In the open at 0, inside a wood at 1. */
    double wooded;

    /** Of the stand, from newly seeded at 0 to old growth at 1. */
    double maturity;

    /** Of wind and salt together, 0 to 1. */
    double harshness;

    /** 1 on lower ground, falling to 0 at the tree line. */
    double belowTreeLine;

    Habitat(int trees, int shrubs) {
        shares = new double[][] {new double[trees], new double[shrubs]};
        suitability = new double[][] {new double[trees], new double[shrubs]};
    }

    /** A canopy of fixed shares, whatever the fields say. */
    static Habitat even(Niche[] niches, double[] weights, double stocking) {
        Habitat habitat = new Habitat(niches.length, 0);
        System.arraycopy(weights, 0, habitat.shares[Layer.CANOPY], 0, weights.length);
        Arrays.fill(habitat.suitability[Layer.CANOPY], 1);
        habitat.normalise(Layer.CANOPY, niches);
        habitat.stocking[Layer.CANOPY] = niches.length > 0 ? stocking : 0;
        habitat.wooded = 1;
        habitat.maturity = 0.7;
        habitat.belowTreeLine = 1;
        return habitat;
    }

    /** Turns a layer's weights into shares, and works out what follows from them. */
    void normalise(int layer, Niche[] niches) {
        double[] ofLayer = shares[layer];
        double total = 0;
        for (double weight : ofLayer) {
            total += weight;
        }
        double clearance = 0;
        double squaredClearance = 0;
        double squaredCrown = 0;
        for (int member = 0; member < ofLayer.length; member++) {
            ofLayer[member] /= total;
            Niche niche = niches[member];
            double crown = niche.species.growth().crownRadiusMetres();
            clearance += ofLayer[member] * niche.clearanceMetres;
            squaredClearance += ofLayer[member] * niche.clearanceMetres * niche.clearanceMetres;
            squaredCrown += ofLayer[member] * crown * crown;
        }
        // The mean of π(a + b)² over pairs of clearances.
        conflictHectares[layer] = 2 * Math.PI * (squaredClearance + clearance * clearance) / 10_000;
        if (layer == Layer.CANOPY) {
            crownHectares = CROWN_OPACITY * Math.PI * squaredCrown / 10_000;
        }
    }

    /** The most stems a hectare that a layer's clearances leave room for. */
    double roomPerHectare(int layer) {
        return Poisson.FULL_COVER / conflictHectares[layer];
    }

    /** The area of the crowns at a density, over that of the ground. */
    double crownLoad(double treesPerHectare) {
        return treesPerHectare * stocking[Layer.CANOPY] * crownHectares;
    }

    /** The expected share of sky that trees hide at a density. */
    double cover(double treesPerHectare) {
        return Poisson.cover(crownLoad(treesPerHectare));
    }

    /** The member of a layer that a number in [0, 1) falls on. */
    int pick(int layer, double unit) {
        double[] ofLayer = shares[layer];
        double left = unit;
        int last = 0;
        for (int member = 0; member < ofLayer.length; member++) {
            if (ofLayer[member] > 0) {
                last = member;
                left -= ofLayer[member];
                if (left < 0) {
                    break;
                }
            }
        }
        return last;
    }
}
