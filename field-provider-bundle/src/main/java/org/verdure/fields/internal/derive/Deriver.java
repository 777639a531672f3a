package org.verdure.fields.internal.derive;

import java.util.ArrayList;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.verdure.api.Workers;
import org.verdure.api.field.Climate;
import org.verdure.api.field.FieldDeriver;
import org.verdure.api.field.FieldSource;
import org.verdure.api.field.Fields;
import org.verdure.api.field.Lattice;
import org.verdure.api.field.Site;
import org.verdure.api.math.Region;
import org.verdure.fields.internal.grid.Window;

/** Turns sources into complete fields, and finds out what an edit has touched. */
@Component
public final class Deriver implements FieldDeriver {
    /** The widest filter, a bicubic, reads two cells each way. */
    private static final int HALO_CELLS = 2;

    @Override
    public Fields derive(List<FieldSource> sources, List<Site> sites, Climate climate, Workers workers) {
        return afresh(new Sources(sources), sites, climate, workers, 0);
    }

    @Override
    public Fields update(
            Fields previous, List<FieldSource> sources, List<Site> sites, Climate climate, Workers workers) {
        Sources latched = new Sources(sources);
        long revision = previous.revision() + 1;
        if (!(previous instanceof DerivedFields earlier
                && climate.equals(earlier.climate())
                && latched.continues(earlier.sources()))) {
            return afresh(latched, sites, climate, workers, revision);
        }
        Lattice lattice = latched.lattice();
        Footprints footprints = new Footprints(latched.terrain(), sites, earlier.sites());
        List<Region> invalid = new ArrayList<>(latched.changedSince(earlier.sources()));
        Window edited = Window.NONE;
        for (Region region : invalid) {
            edited = edited.union(Window.around(region, lattice));
        }
        Window built = Window.NONE;
        for (Site.Footprint footprint : footprints.differing(earlier.sites())) {
            invalid.add(footprint.bounds().orElse(latched.extent()));
            built = built.union(footprint
                    .obstacles()
                    .map(region -> Window.around(region.grown(lattice.cellMetres()), lattice))
                    .orElse(Window.NONE));
        }
        Derivation derivation = new Derivation(latched, earlier.baked(), workers);
        Derivation.Baked baked = derivation.run(edited, built, footprints, climate);
        if (!derivation.reached().isEmpty()) {
            invalid.add(derivation.reached().region(lattice, HALO_CELLS));
        }
        Region invalidated = invalid.stream()
                .filter(region -> !region.isEmpty())
                .reduce(Region::union)
                .orElse(new Region(0, 0, 0, 0));
        return new DerivedFields(latched, footprints, climate, baked, revision, invalidated);
    }

    private static Fields afresh(Sources sources, List<Site> sites, Climate climate, Workers workers, long revision) {
        Footprints footprints = new Footprints(sources.terrain(), sites, null);
        Window all = Window.all(sources.lattice());
        Derivation.Baked baked = new Derivation(sources, null, workers).run(all, all, footprints, climate);
        return new DerivedFields(sources, footprints, climate, baked, revision, sources.extent());
    }
}
