package org.verdure.gis.internal.overlay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.verdure.api.InvalidInputException;
import org.verdure.api.field.FieldSource;
import org.verdure.api.field.Site;
import org.verdure.api.math.Region;
import org.verdure.gis.internal.raster.Decoding;
import org.verdure.gis.internal.raster.Raster;
import org.verdure.gis.internal.raster.RasterFiles;
import org.verdure.gis.internal.raster.Statistics;

/** The cells of a raster that are neither zero nor nodata, on the raster's own grid. */
final class MaskFootprint implements Site.Footprint {
    private final Draped mask;
    private final double heightMetres;
    private final List<String> notes = new ArrayList<>();

    MaskFootprint(SiteSettings settings, FieldSource terrain) {
        if (!settings.where().isEmpty()) {
            throw new InvalidInputException(
                    settings.file() + " is a raster, which has no attributes for 'where'; remove it");
        }
        Raster raster = RasterFiles.read(settings.file(), Decoding.VALUES);
        Statistics found = Statistics.of(raster);
        mask = new Draped(raster, settings.crs(), terrain, "sites.crs");
        heightMetres = settings.height().defaultMetres();
        notes.addAll(mask.notes());
        String part = found.min() > 0 && found.nodataCells() == 0
                ? "all"
                : found.min() == 0 && found.max() == 0 ? "none" : null;
        if (part != null) {
            notes.add(raster.file.getFileName() + " marks " + part
                    + " of its cells: a mask marks those that are not zero, black or transparent.");
        }
    }

    @Override
    public boolean excludes(double x, double z) {
        return Math.abs(mask.cellAt(x, z)) > 0;
    }

    @Override
    public double heightNear(double x, double z, double reach) {
        return heightMetres > 0 && excludes(x, z) ? heightMetres : 0;
    }

    @Override
    public Optional<Region> obstacles() {
        return bounds().filter(region -> heightMetres > 0);
    }

    @Override
    public Optional<Region> bounds() {
        return Optional.of(mask.region());
    }

    @Override
    public List<String> notes() {
        return List.copyOf(notes);
    }
}
