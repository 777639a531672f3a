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
import org.verdure.fields.internal.grid.Area;
import org.verdure.fields.internal.grid.Window;

/** Turns sources into complete fields, and finds out what an edit has touched. */
@Component
public final class Deriver implements FieldDeriver {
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
        Area edited = new Area(lattice);
        invalid.forEach(region -> edited.add(Window.around(region, lattice)));
        Area built = new Area(lattice);
        for (Site.Footprint footprint : footprints.differing(earlier.sites())) {
            invalid.add(footprint.bounds().orElse(latched.extent()));
            footprint
                    .obstacles()
                    .ifPresent(region -> built.add(Window.around(region.grown(lattice.cellMetres()), lattice)));
        }
        Derivation derivation = new Derivation(latched, earlier.baked(), workers);
        Derivation.Baked baked = derivation.run(edited, built, footprints, climate);
        Invalidation invalidated = new Invalidation(lattice, invalid, derivation.changed());
        return new DerivedFields(latched, footprints, climate, baked, revision, invalidated);
    }

    private static Fields afresh(Sources sources, List<Site> sites, Climate climate, Workers workers, long revision) {
        Footprints footprints = new Footprints(sources.terrain(), sites, null);
        Area all = Area.all(sources.lattice());
        Derivation.Baked baked = new Derivation(sources, null, workers).run(all, all, footprints, climate);
        Invalidation everything =
                new Invalidation(sources.lattice(), List.of(sources.extent()), new Area(sources.lattice()));
        return new DerivedFields(sources, footprints, climate, baked, revision, everything);
    }
}
