package org.verdure.gis.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.verdure.api.field.ScalarField;

/** Writes small GeoTIFFs of floats, tag by tag. */
public final class Tiffs {
    private record Field(int type, double[] values) {}

    public static final int PIXELS_AT = 2048;

    private static final int ASCII = 2;
    private static final int SHORT = 3;
    private static final int LONG = 4;
    private static final int DOUBLE = 12;

    private final Map<Integer, Field> fields = new TreeMap<>();
    private final float[] cells;

    /** {@code values} is called with a column and a row. */
    public Tiffs(int width, int height, ScalarField values) {
        cells = new float[width * height];
        for (int index = 0; index < cells.length; index++) {
            cells[index] = (float) values.at(index % width, Math.floorDiv(index, width));
        }
        whole(256, width)
                .whole(257, height)
                .shorts(258, 32)
                .shorts(259, 1)
                .shorts(262, 1)
                .shorts(277, 1);
        whole(278, height).whole(279, 4L * cells.length).shorts(339, 3);
    }

    public Tiffs whole(int tag, long value) {
        fields.put(tag, new Field(LONG, new double[] {(double) value}));
        return this;
    }

    public Tiffs shorts(int tag, double... values) {
        fields.put(tag, new Field(SHORT, values));
        return this;
    }

    public Tiffs doubles(int tag, double... values) {
        fields.put(tag, new Field(DOUBLE, values));
        return this;
    }

    public Tiffs text(int tag, String text) {
        fields.put(tag, new Field(ASCII, (text + "\0").chars().asDoubleStream().toArray()));
        return this;
    }

    public Tiffs at(double west, double north, double cellWidth, double cellHeight) {
        return doubles(33550, cellWidth, cellHeight, 0).doubles(33922, 0, 0, 0, west, north, 0);
    }

    /** Pairs of a GeoKey and its code. */
    public Tiffs keys(int... pairs) {
        double[] directory = new double[4 + 2 * pairs.length];
        for (int at = 0; at < pairs.length; at += 2) {
            directory[4 + 2 * at] = pairs[at];
            directory[6 + 2 * at] = 1;
            directory[7 + 2 * at] = pairs[at + 1];
        }
        return shorts(34735, directory);
    }

    public Path write(Path file) throws IOException {

        fields.putIfAbsent(273, new Field(LONG, new double[] {PIXELS_AT}));
        ByteBuffer out = ByteBuffer.allocate(PIXELS_AT + 4 * cells.length);
        out.putInt(0x4d4d002a).putInt(8).putShort((short) fields.size());
        ByteBuffer extra = out.duplicate().position(400);
        fields.forEach((tag, field) -> {
            out.putShort(tag.shortValue()).putShort((short) field.type).putInt(field.values.length);
            int next = out.position() + 4;
            boolean inline =
                    field.values.length * (field.type == DOUBLE ? 8 : field.type == LONG ? 4 : field.type - 1) <= 4;
            if (!inline) {
                out.putInt(extra.position());
            }
            ByteBuffer to = inline ? out : extra;
            for (double value : field.values) {
                switch (field.type) {
                    case ASCII -> to.put((byte) value);
                    case SHORT -> to.putShort((short) (int) value);
                    case LONG -> to.putInt((int) (long) value);
                    default -> to.putDouble(value);
                }
            }
            out.position(next);
        });
        out.position(PIXELS_AT).asFloatBuffer().put(cells);
        return Files.write(file, out.array());
    }
}
