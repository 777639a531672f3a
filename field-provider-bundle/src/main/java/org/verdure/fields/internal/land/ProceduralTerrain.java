package org.verdure.fields.internal.land;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.verdure.api.field.Channel;
import org.verdure.api.field.FieldSource;
import org.verdure.api.field.Landscape;
import org.verdure.api.field.Lattice;
import org.verdure.api.field.ScalarField;
import org.verdure.api.math.Region;

/** A square terrain centred on the origin, which is made when its channels are first asked for. */
abstract class ProceduralTerrain implements FieldSource {
    private final Region extent;
    private final Lattice lattice;
    private final Landscape landscape;
    private @Nullable Map<Channel, ScalarField> channels;

    ProceduralTerrain(double sideMetres, int cells, Landscape landscape) {
        this.extent = Region.around(0, 0, sideMetres / 2);
        this.lattice = Lattice.spanning(extent, sideMetres / cells);
        this.landscape = landscape;
    }

    abstract Map<Channel, ScalarField> make(Lattice lattice);

    @Override
    public final synchronized Map<Channel, ScalarField> channels() {
        if (channels == null) {
            channels = make(lattice);
        }
        return channels;
    }

    @Override
    public final Region extent() {
        return extent;
    }

    @Override
    public final Optional<Lattice> lattice() {
        return Optional.of(lattice);
    }

    @Override
    public final Landscape landscape() {
        return landscape;
    }

    @Override
    public final boolean isOverride() {
        return false;
    }

    @Override
    public final boolean isThreadSafe() {
        return true;
    }
}
