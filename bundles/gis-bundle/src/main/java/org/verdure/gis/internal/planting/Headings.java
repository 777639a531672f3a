package org.verdure.gis.internal.planting;

import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.verdure.api.InvalidInputException;
import org.verdure.api.Spelling;
import org.verdure.gis.internal.LengthUnit;

/**
 * Which of a file's headings holds each {@link Column}.
 *
 * @param units those that a heading states, as {@code dbh_cm} and {@code Height (ft)} do
 */
record Headings(Map<Column, String> found, Map<Column, LengthUnit> units) {
    /** Headings that the user mapped come before the usual ones. A mapped one that is absent is left out. */
    static Headings match(Collection<String> headings, Map<Column, String> mapped) {
        Map<Column, String> found = new EnumMap<>(Column.class);
        Map<Column, LengthUnit> units = new EnumMap<>(Column.class);
        for (Column column : Column.values()) {
            String own = mapped.get(column);
            List<String> names = own == null ? column.headings() : List.of(plain(own));
            names.stream()
                    .flatMap(name -> headings.stream()
                            .filter(heading -> own != null || !isMapped(heading, mapped))
                            .filter(heading -> plain(heading).equals(name)
                                    || (own == null && unitAfter(name, heading).isPresent())))
                    .findFirst()
                    .ifPresent(heading -> {
                        found.put(column, heading);
                        statedUnit(heading).ifPresent(unit -> units.put(column, unit));
                    });
        }
        return new Headings(found, units);
    }

    /** Reads the {@code columns} setting: entries such as {@code species=Latin name}. */
    static Map<Column, String> mapping(List<String> entries) {
        Map<Column, String> mapped = new EnumMap<>(Column.class);
        List<String> keys = Arrays.stream(Column.values()).map(Column::key).toList();
        Pairs.of("columns", "species=Latin name", entries).forEach((key, heading) -> {
            int index = keys.indexOf(plain(key));
            if (index < 0) {
                throw new InvalidInputException("columns has no meaning '" + key + "': " + Spelling.hint(key, keys));
            }
            mapped.put(Column.values()[index], heading);
        });
        return mapped;
    }

    /** Refuses a mapping that names a heading which the file lacks. */
    void requireAll(Map<Column, String> mapped, Collection<String> headings, String file) {
        mapped.forEach((column, heading) -> {
            if (!has(column)) {
                throw new InvalidInputException(file + " has no column '" + heading + "', which columns gives as the "
                        + column.key() + ": " + Spelling.hint(heading, headings));
            }
        });
    }

    boolean has(Column column) {
        return found.containsKey(column);
    }

    boolean hasProjected() {
        return has(Column.EASTING) && has(Column.NORTHING);
    }

    boolean hasGeographic() {
        return has(Column.LONGITUDE) && has(Column.LATITUDE);
    }

    /** Letters and digits alone, in lower case. */
    static String plain(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private static boolean isMapped(String heading, Map<Column, String> mapped) {
        return mapped.values().stream().anyMatch(own -> plain(own).equals(plain(heading)));
    }

    static Optional<LengthUnit> unitAfter(String name, String heading) {
        String plain = plain(heading);
        // A single letter and a unit would take "nm" or "min" for a column.
        return name.length() > 1 && plain.startsWith(name)
                ? LengthUnit.spelt(plain.substring(name.length()))
                : Optional.empty();
    }

    private static Optional<LengthUnit> statedUnit(String heading) {
        List<String> words = List.of(heading.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}]+", " ")
                .strip()
                .split(" ", -1));
        return LengthUnit.spelt(words.get(words.size() - 1))
                .or(() -> Arrays.stream(Column.values())
                        .flatMap(column -> column.headings().stream())
                        .flatMap(name -> unitAfter(name, heading).stream())
                        .findFirst());
    }
}
