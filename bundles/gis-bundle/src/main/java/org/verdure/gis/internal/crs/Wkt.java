package org.verdure.gis.internal.crs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.verdure.api.InvalidInputException;

/** A node of a CRS's well-known text, such as {@code UNIT["Meter",1.0]}. */
record Wkt(String keyword, List<String> values, List<Wkt> children) {
    private static final Pattern TOKEN = Pattern.compile("(\\w++)\\s*+\\[|\"([^\"]*+)\"|(])|([^\\s,\\[\\]\"]++)");

    static Wkt parse(String text) {
        Deque<Wkt> open = new ArrayDeque<>();
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            Wkt parent = open.peek();
            if (token.group(1) != null) {
                Wkt node = new Wkt(token.group(1).toUpperCase(Locale.ROOT), new ArrayList<>(), new ArrayList<>());
                if (parent != null) {
                    parent.children.add(node);
                }
                open.push(node);
            } else if (parent != null && token.group(3) == null) {
                parent.values.add(token.group(token.group(2) != null ? 2 : 4));
            } else if (parent != null) {
                open.pop();
                if (open.isEmpty()) {
                    return parent;
                }
            }
        }
        throw unusable("its brackets are not closed");
    }

    static InvalidInputException unusable(String cause) {
        return new InvalidInputException("the CRS's text cannot be used: " + cause);
    }

    /** Without the vertical system, if this is a compound. */
    Wkt horizontalPart() {
        return keyword.startsWith("COMP") && !children.isEmpty() ? children.get(0) : this;
    }

    Optional<Integer> epsgCode() {
        return find("AUTHORITY")
                .or(() -> find("ID"))
                .filter(authority -> authority.text(0).equalsIgnoreCase("EPSG"))
                .map(authority -> (int) authority.number(1));
    }

    /** The code of the geographic system, or else the datum's name, unless the text gives a shift of its own. */
    Optional<String> datumKey() {
        Wkt geographic = find("GEOGCS").orElse(this);
        return geographic
                .epsgCode()
                .map(String::valueOf)
                .or(() -> geographic
                        .find("DATUM")
                        .filter(datum -> datum.find("TOWGS84").isEmpty())
                        .map(Wkt::plainName));
    }

    Optional<Wkt> find(String wanted) {
        return children.stream().filter(child -> child.keyword.equals(wanted)).findFirst();
    }

    Wkt child(String wanted) {
        return find(wanted).orElseThrow(() -> unusable(keyword + " has no " + wanted));
    }

    String text(int position) {
        if (position >= values.size()) {
            throw unusable(keyword + " is incomplete");
        }
        return values.get(position);
    }

    /** The name in lower case, with nothing but letters, digits and the plus that tells CH1903+ from CH1903. */
    String plainName() {
        return text(0).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9+]", "");
    }

    double number(int position) {
        try {
            return Double.parseDouble(text(position));
        } catch (NumberFormatException e) {
            throw unusable(keyword + " has '" + text(position) + "' for a number");
        }
    }
}
