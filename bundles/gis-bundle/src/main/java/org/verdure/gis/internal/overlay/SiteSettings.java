package org.verdure.gis.internal.overlay;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.verdure.api.Require;
import org.verdure.gis.internal.crs.Crs;

/** How to read a layer of sites. The meanings are those of {@link SiteLayer.Config}. */
public record SiteSettings(
        Path file,
        @Nullable Crs crs,
        Mode mode,
        List<String> where,
        Measure width,
        Measure radius,
        Measure height,
        Measure setback) {
    static final double WIDTH_METRES = 6;
    static final double RADIUS_METRES = 2;
    static final double SETBACK_METRES = 1;

    /** What a layer's shapes do. */
    public enum Mode {
        /** Nothing grows on them. */
        EXCLUDE,
        /** Grass grows on them, but no tree or shrub. */
        OPEN,
        /** No tree or shrub grows outside them. */
        WITHIN
    }

    /** A length that each feature may give in an attribute, and its value for those that do not. */
    public record Measure(String attribute, double defaultMetres) {}

    public SiteSettings {
        where = List.copyOf(where);
        Require.within("widthMetres", width.defaultMetres, 0, Attributes.MAX_METRES);
        Require.within("radiusMetres", radius.defaultMetres, 0, Attributes.MAX_METRES);
        Require.within("heightMetres", height.defaultMetres, 0, Attributes.MAX_METRES);
        Require.within("setbackMetres", setback.defaultMetres, 0, Attributes.MAX_METRES);
    }

    /** Excludes everything in the file. */
    public static SiteSettings of(Path file) {
        return new SiteSettings(
                file,
                null,
                Mode.EXCLUDE,
                List.of(),
                new Measure("width", WIDTH_METRES),
                new Measure("radius", RADIUS_METRES),
                new Measure("height", 0),
                new Measure("setback", SETBACK_METRES));
    }

    public SiteSettings with(Mode other) {
        return new SiteSettings(file, crs, other, where, width, radius, height, setback);
    }

    public SiteSettings where(String... conditions) {
        return new SiteSettings(file, crs, mode, List.of(conditions), width, radius, height, setback);
    }
}
