package org.verdure.gis.internal.raster;

import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import java.lang.reflect.Array;
import java.util.Arrays;

/** Typed access to the tags of one TIFF image. */
record TiffTags(Directory directory) {
    /** Empty if the tag is absent. */
    double[] numbers(int tag) {
        Entry entry = directory.getEntryById(tag);
        Object value = entry == null ? new double[0] : entry.getValue();
        if (value instanceof Number single) {
            return new double[] {single.doubleValue()};
        }
        double[] numbers = new double[Array.getLength(value)];
        Arrays.setAll(numbers, at -> ((Number) Array.get(value, at)).doubleValue());
        return numbers;
    }

    long whole(int tag, long absent) {
        double[] numbers = numbers(tag);
        return numbers.length == 0 ? absent : (long) numbers[0];
    }

    /** Empty if the tag is absent. */
    String text(int tag) {
        Entry entry = directory.getEntryById(tag);
        Object value = entry == null ? "" : entry.getValue();
        return value instanceof String[] parts ? String.join(" ", parts) : String.valueOf(value);
    }
}
