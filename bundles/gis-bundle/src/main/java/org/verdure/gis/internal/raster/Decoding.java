package org.verdure.gis.internal.raster;

import org.verdure.api.Require;

/**
 * What a file may be unable to say about how it is stored.
 *
 * @param columns of a headerless file; zero if it is square
 */
public record Decoding(Colours colours, int columns, Endian byteOrder) {
    public static final Decoding HEIGHTS = new Decoding(Colours.AUTO, 0, Endian.AUTO);
    public static final Decoding VALUES = new Decoding(Colours.GREY, 0, Endian.AUTO);

    /** What a colour picture's pixels mean. */
    public enum Colours {
        AUTO,
        /** The brightest of red, green and blue. */
        GREY,
        TERRARIUM,
        TERRAIN_RGB
    }

    /** Of a headerless file. */
    public enum Endian {
        AUTO,
        LITTLE,
        BIG
    }

    public Decoding {
        Require.within("columns", columns, 0, 1_000_000);
    }
}
