package org.verdure.gis.internal.raster;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import org.verdure.api.InvalidInputException;

/** Reads an ESRI ASCII grid. */
final class AsciiGrid {
    private static final Pattern KEY =
            Pattern.compile("n(cols|rows)|[xy]ll(corner|center|centre)|cellsize|d[xy]|nodata(_value)?");
    private static final Pattern NUMBER = Pattern.compile("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?");
    private static final int EXACT_DIGITS = 15;

    private final Path file;
    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private final byte[] word = new byte[400];
    private final Map<String, Double> header = new HashMap<>();
    private int position;
    private int limit;
    private int length;
    private int line = 1;
    private int wordLine;

    private AsciiGrid(Path file, InputStream in) {
        this.file = file;
        this.in = in;
    }

    static Raster read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new AsciiGrid(file, in).parse();
        }
    }

    static OptionalDouble number(String text) {
        return NUMBER.matcher(text).matches() ? OptionalDouble.of(Double.parseDouble(text)) : OptionalDouble.empty();
    }

    private Raster parse() throws IOException {
        while (nextWord() && KEY.matcher(word()).matches()) {
            String key = word().replace("centre", "center").replace("_value", "");
            header.put(key, nextWord() ? value() : Double.NaN);
        }
        long columns = (long) required("ncols");
        long rows = (long) required("nrows");
        Raster.requireWithinLimit(file, columns, rows);
        if (Files.size(file) < columns * rows) {
            throw truncated("is too short for", columns, rows);
        }
        Raster raster = new Raster(file, "ESRI ASCII", columns, rows);
        for (int index = 0; index < raster.cells.length; index++) {
            if (length == 0) {
                throw truncated("has only " + index + " of the values for", columns, rows);
            }
            raster.cells[index] = (float) value();
            nextWord();
        }
        if (length > 0) {
            throw mistake("there are more values than ncols times nrows; correct the header");
        }
        raster.blank(header.getOrDefault("nodata", Double.NaN).floatValue());
        double width = required(header.containsKey("dx") ? "dx" : "cellsize");
        double depth = required(header.containsKey("dy") ? "dy" : "cellsize");
        if (!(width > 0 && depth > 0)) {
            throw new InvalidInputException(file + ": cellsize must be positive; correct the header");
        }
        raster.place(corner("x", width), width, 0, corner("y", depth) + depth * (double) rows, 0, -depth);
        return raster;
    }

    private double corner(String axis, double cell) {
        return header.containsKey(axis + "llcenter")
                ? required(axis + "llcenter") - cell / 2
                : required(axis + "llcorner");
    }

    private double required(String key) {
        Double value = header.get(key);
        if (value == null || value.isNaN()) {
            String stray =
                    length > 0 && Character.isLetter(word[0]) ? " before '" + word() + "' on line " + wordLine : "";
            throw new InvalidInputException(
                    file + ": the header has no " + key + stray + "; correct it or export the grid again");
        }
        return value;
    }

    /** Short decimals are worked out in place, since a grid may hold a hundred million. A comma is a decimal mark. */
    private double value() {
        long digits = 0;
        double divisor = 0;
        int start = word[0] == '-' ? 1 : 0;
        for (int at = start; at < length; at++) {
            if (word[at] >= '0' && word[at] <= '9' && at < EXACT_DIGITS) {
                digits = digits * 10 + word[at] - '0';
                divisor *= 10;
            } else if ((word[at] == '.' || word[at] == ',') && divisor == 0 && at > start) {
                divisor = 1;
            } else {
                return unusualValue();
            }
        }
        return length == start ? unusualValue() : (double) (start == 1 ? -digits : digits) / Math.max(1, divisor);
    }

    private double unusualValue() {
        String text = word();
        return text.matches("-?(nan|inf)|null")
                ? Double.NaN
                : number(text.replace(',', '.'))
                        .orElseThrow(() -> mistake("'" + text + "' is not a number; values are separated by spaces"));
    }

    private String word() {
        return new String(word, 0, length, StandardCharsets.UTF_8)
                .replace("\ufeff", "")
                .toLowerCase(Locale.ROOT);
    }

    private boolean nextWord() throws IOException {
        length = 0;
        while (true) {
            if (position == limit) {
                limit = in.readNBytes(buffer, 0, buffer.length);
                position = 0;
                if (limit == 0) {
                    return length > 0;
                }
            }
            byte next = buffer[position++];
            if (next < 0 || next > ' ') {
                if (length == word.length) {
                    throw mistake("this is not a number; values are separated by spaces");
                }
                word[length++] = next;
                wordLine = line;
            } else {
                line += next == '\n' ? 1 : 0;
                if (length > 0) {
                    return true;
                }
            }
        }
    }

    private InvalidInputException mistake(String cause) {
        return new InvalidInputException(file + ", line " + wordLine + ": " + cause);
    }

    private InvalidInputException truncated(String fault, long columns, long rows) {
        return new InvalidInputException(file + " is truncated: it " + fault + " its " + columns + " by " + rows
                + " cells; export or download it again");
    }
}
