package org.verdure.gis.internal.planting;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Counts what went wrong with a file's rows, by cause, and remembers the first few places of each. */
final class Remarks {
    private static final int PLACES_SHOWN = 5;
    private static final int LONGEST_QUOTE = 60;

    private final Map<String, Integer> counts = new LinkedHashMap<>();
    private final Map<String, Set<String>> places = new LinkedHashMap<>();

    void add(String cause, String place) {
        counts.merge(cause, 1, Integer::sum);
        Set<String> known = places.computeIfAbsent(cause, key -> new LinkedHashSet<>());
        if (known.size() <= PLACES_SHOWN) {
            known.add(known.size() < PLACES_SHOWN || known.contains(place) ? place : "...");
        }
    }

    int total() {
        return counts.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** One for each cause, such as "2 off the terrain (line 4, line 9)". */
    List<String> summaries() {
        List<String> summaries = new ArrayList<>();
        counts.forEach((cause, count) -> summaries.add(
                count + " " + cause + " (" + String.join(", ", places.getOrDefault(cause, Set.of())) + ")"));
        return summaries;
    }

    /** A user's text, made safe and short for a message. */
    static String quote(String text) {
        String printable = text.replaceAll("\\p{Cc}", " ");
        return "'" + (printable.length() > LONGEST_QUOTE ? printable.substring(0, LONGEST_QUOTE) + "..." : printable)
                + "'";
    }
}
