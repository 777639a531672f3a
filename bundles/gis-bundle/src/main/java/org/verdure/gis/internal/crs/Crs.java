package org.verdure.gis.internal.crs;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.locationtech.proj4j.CRSFactory;
import org.locationtech.proj4j.CoordinateReferenceSystem;
import org.locationtech.proj4j.Proj4jException;
import org.verdure.api.InvalidInputException;

/** A coordinate reference system, with easting or longitude first whatever its authority says. */
public final class Crs {
    private static final Pattern EPSG = Pattern.compile("(?i)(?:.*EPSG[:/ ]+(?:[0-9.]*[:/])?)?([0-9]{4,6})");

    private final String name;
    private final @Nullable String givenText;
    private final CoordinateReferenceSystem system;

    private Crs(String name, String parameters, @Nullable String givenText) {
        this.name = name;
        this.givenText = givenText;
        try {
            system = new CRSFactory().createFromParameters(name, parameters);
        } catch (Proj4jException | IllegalArgumentException | IllegalStateException e) {
            throw new InvalidInputException(
                    "the CRS " + name + " is not supported (" + e.getMessage() + "); reproject the file to UTM", e);
        }
    }

    public static Crs wgs84() {
        return new Crs("EPSG:4326", "+proj=longlat +datum=WGS84", null);
    }

    /** The value of a {@code crs} setting; null if it is blank. */
    public static @Nullable Crs setting(String text) {
        try {
            return text.isBlank() ? null : parse(text);
        } catch (InvalidInputException e) {
            throw new InvalidInputException("crs: " + e.getMessage(), e);
        }
    }

    /** Reads {@code EPSG:26917}, an OGC URN, PROJ parameters or well-known text. */
    public static Crs parse(String description) {
        String text = description.strip();
        if (text.contains("[")) {
            Wkt wkt = Wkt.parse(text).horizontalPart();
            Optional<Crs> registered = wkt.epsgCode().flatMap(Crs::registered);
            if (registered.isPresent()) {
                return registered.get();
            }
            String parameters = ProjParameters.of(wkt);
            return new Crs(parameters, parameters, text);
        }
        if (text.startsWith("+")) {
            return new Crs(text, text, null);
        }
        if (text.matches("(?i).*CRS:?84|WGS ?84")) {
            return wgs84();
        }
        Matcher code = EPSG.matcher(text);
        return (code.matches() ? registered(Integer.parseInt(code.group(1))) : Optional.<Crs>empty())
                .orElseThrow(() -> new InvalidInputException("the CRS '" + text
                        + "' is not known; give an EPSG code such as EPSG:32632, or PROJ parameters"));
    }

    /** The well-known text of a registered CRS. */
    public static Optional<String> registeredText(int epsgCode) {
        return registryEntry("/proj4/wkt/epsg.properties", epsgCode + "=");
    }

    /** {@code EPSG:N} or PROJ parameters, which {@link #parse} reads back. */
    public String name() {
        return name;
    }

    public boolean isGeographic() {
        return system.getProjection().isGeographic();
    }

    /** For a projected system. */
    public double metresPerUnit() {
        return 1 / system.getProjection().getFromMetres();
    }

    public String wellKnownText() {
        if (givenText != null) {
            return givenText;
        }
        Matcher code = EPSG.matcher(name);
        Optional<String> registered =
                code.matches() ? registeredText(Integer.parseInt(code.group(1))) : Optional.empty();
        return registered.orElseGet(
                () -> ProjParameters.wrapped(system.getParameterString().strip(), isGeographic()));
    }

    CoordinateReferenceSystem system() {
        return system;
    }

    private static Optional<Crs> registered(int epsgCode) {
        return registryEntry("/proj4/nad/epsg", "<" + epsgCode + ">")
                .map(entry ->
                        new Crs("EPSG:" + epsgCode, entry.replace("<>", "").strip(), null));
    }

    /** Proj4J's own look-up tokenises every entry before the wanted one, which would show in a cold start. */
    private static Optional<String> registryEntry(String resource, String key) {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(
                Objects.requireNonNull(Crs.class.getResourceAsStream(resource), resource), StandardCharsets.UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith(key)) {
                    return Optional.of(line.substring(key.length()));
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
