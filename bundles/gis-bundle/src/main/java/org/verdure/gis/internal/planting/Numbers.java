package org.verdure.gis.internal.planting;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as spreadsheets write them. What cannot be read, or could be read two ways, is NaN. */
final class Numbers {
    private static final Set<String> MISSING = Set.of("", "na", "n/a", "#n/a", "nan", "null", "none", "-", "?", ".");
    private static final Pattern PLAIN = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?");
    private static final Pattern SPACERS = Pattern.compile("[\\s\\u00a0\\u202f\\u2009'\\u2019]");
    private static final Pattern COMMA_GROUPS = Pattern.compile("[+-]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?");
    private static final Pattern POINT_GROUPS = Pattern.compile("[+-]?[1-9]\\d{0,2}(\\.\\d{3})+(,\\d*)?");
    private static final Pattern ONE_GROUP = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");
    private static final Pattern WITH_UNIT = Pattern.compile("(.*\\d)\\s*(\\p{L}+)");

    private Numbers() {}

    static boolean isMissing(String text) {
        return MISSING.contains(text.toLowerCase(Locale.ROOT));
    }

    /** In a file that does not separate its cells with commas, a lone comma is always the decimal mark. */
    static double parse(String text, boolean commaSeparated) {
        if (PLAIN.matcher(text).matches()) {
            return Double.parseDouble(text);
        }
        String bare = SPACERS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .replaceAll("")
                .replace('\u2212', '-');
        if (ONE_GROUP.matcher(bare).matches()) {
            bare = commaSeparated ? "" : bare.replace(',', '.');
        } else if (COMMA_GROUPS.matcher(bare).matches()) {
            bare = bare.replace(",", "");
        } else if (!PLAIN.matcher(bare).matches()) {
            bare = (POINT_GROUPS.matcher(bare).matches() ? bare.replace(".", "") : bare).replace(',', '.');
        }
        return PLAIN.matcher(bare).matches() ? Double.parseDouble(bare) : Double.NaN;
    }

    /** A unit written after the number, as in {@code 12 m}, takes the place of the column's. */
    static double metres(String text, LengthUnit unit, boolean commaSeparated) {
        Matcher matcher = WITH_UNIT.matcher(text);
        if (!matcher.matches()) {
            return parse(text, commaSeparated) * unit.metres;
        }
        return LengthUnit.spelt(matcher.group(2).toLowerCase(Locale.ROOT))
                .map(own -> parse(matcher.group(1), commaSeparated) * own.metres)
                .orElse(Double.NaN);
    }
}
