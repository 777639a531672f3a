package org.verdure.fields.internal.derive;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.verdure.api.field.Biome;
import org.verdure.api.field.Channel;
import org.verdure.api.field.ScalarField;
import org.verdure.fields.internal.grid.FloatGrid;
import org.verdure.fields.internal.water.Sea;
import org.verdure.fields.internal.water.Waters;

/** The biome at a point, from the other channels there. */
final class Biomes implements ScalarField {
    private static final double RIVERBANK_METRES = 1.2;

    private final FloatGrid heights;
    private final Waters waters;
    private final double treeLine;
    private final ScalarField depth;
    private final ScalarField cliff;
    private final ScalarField beach;
    private final Community community;
    private final @Nullable ScalarField suppliedCommunity;
    private final @Nullable ScalarField supplied;
    private final boolean overridden;
    private final boolean waterSupplied;

    Biomes(Sources sources, Derivation.Baked baked, Map<Channel, ScalarField> channels) {

        heights = baked.heights();
        waters = baked.waters();
        treeLine = sources.landscape().treeLine().orElse(Double.POSITIVE_INFINITY);
        depth = Objects.requireNonNull(channels.get(Channel.WATER_DEPTH));
        cliff = Objects.requireNonNull(channels.get(Channel.CLIFF));
        beach = Objects.requireNonNull(channels.get(Channel.BEACH));
        community = baked.community();
        suppliedCommunity = sources.supplied(Channel.COMMUNITY);
        supplied = sources.supplied(Channel.BIOME);
        overridden = sources.isOverridden(Channel.BIOME);
        waterSupplied = sources.supplied(Channel.WATER_DEPTH) != null;
    }

    @Override
    public double at(double x, double z) {
        double given = supplied == null ? Double.NaN : supplied.at(x, z);
        if (overridden && !Double.isNaN(given)) {
            return given;
        }
        // A terrain that maps its own land use cannot know where the rivers that it asked for will run.
        double water = waterSupplied || waters.mayBeNear(x, z) ? depth.at(x, z) : Double.NEGATIVE_INFINITY;
        if (water > 0) {
            return Biome.WATER.ordinal();
        }
        return Double.isNaN(given) ? onLand(x, z, water).ordinal() : given;
    }

    private Biome onLand(double x, double z, double water) {
        if (cliff.at(x, z) > 0.5) {
            return Biome.ROCK;
        } else if (beach.at(x, z) > 0.5) {
            return Biome.BEACH;
        } else if (treeLine < Double.POSITIVE_INFINITY && heights.linear(x, z) > treeLine) {
            return Biome.ALPINE;
        } else if (water > -RIVERBANK_METRES && isFresh(water, x, z)) {
            return Biome.RIVERBANK;
        }
        double given = suppliedCommunity == null ? Double.NaN : suppliedCommunity.at(x, z);
        return (Double.isNaN(given) ? community.isWooded(x, z) : given > 0.5) ? Biome.FOREST : Biome.MEADOW;
    }

    private boolean isFresh(double water, double x, double z) {
        Sea sea = waters.sea();
        return sea == null || waters.heightAt(x, z) + water > sea.level() + 0.01;
    }
}
