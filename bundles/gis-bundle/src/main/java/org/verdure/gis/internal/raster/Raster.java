package org.verdure.gis.internal.raster;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.verdure.api.InvalidInputException;

/** One band of a file and what the file says about it. A reader fills it in, and its caller then owns it. */
public final class Raster {
    /** The stated limit. */
    static final long MAX_CELLS = 20_000L * 20_000;

    private static final int WORKING_BYTES_PER_CELL = 10;

    /** How the cells were stored, which is all that some formats say of their scale. */
    public enum Storage {
        EIGHT_BIT(255),
        UNSIGNED_SIXTEEN_BIT(65_535),
        OTHER(1);

        /** The value of full brightness. */
        public final int white;

        Storage(int white) {
            this.white = white;
        }
    }

    /** The north-west corner of the north-west cell, and a cell's sides, in map units. */
    public record Placement(double west, double north, double cellWidth, double cellHeight) {}

    public final Path file;
    public final String format;
    public final int width;
    public final int height;

    /** As stored, row by row from the north. NaN is nodata. */
    public final float[] cells;

    public final List<String> notes = new ArrayList<>();
    public Storage storage = Storage.OTHER;
    public @Nullable Placement placement;

    /** In a form that {@code Crs.parse} takes, though it may be of a system that is not supported. */
    public @Nullable String crs;

    /** For a map whose CRS is not known. */
    public double metresPerMapUnit = 1;

    /** A real value is a cell times this, plus {@link #offset}. */
    public double scale = 1;

    public double offset;

    /** Of a real value as a height; zero if the file does not say. */
    public double metresPerHeightUnit;

    /** Refuses a size past the limit or the heap before allocating it. */
    Raster(Path file, String format, long width, long height) {
        if (width < 1 || height < 1) {
            throw new InvalidInputException(
                    file + " is damaged: it claims " + width + " by " + height + " cells; export it again");
        }
        requireWithinLimit(file, width, height);
        long needed = width * height * WORKING_BYTES_PER_CELL;
        if (needed > Runtime.getRuntime().maxMemory()) {
            throw new InvalidInputException(file + " has " + width + " by " + height + " cells, too many for this"
                    + " Java heap; crop or resample it, or set JAVA_TOOL_OPTIONS=-Xmx" + (needed / (1 << 30) + 2)
                    + "g");
        }
        this.file = file;
        this.format = format;
        this.width = (int) width;
        this.height = (int) height;
        this.cells = new float[(int) (width * height)];
    }

    static void requireWithinLimit(Path file, long width, long height) {
        if ((double) width * (double) height > MAX_CELLS) {
            throw new InvalidInputException(file + " claims " + width + " by " + height + " cells, past the limit of"
                    + " 20,000 by 20,000 (400 million); crop or resample it (gdal_translate -projwin or -outsize)");
        }
    }

    /** Turns every cell with this value into nodata, and returns how many there were. */
    public int blank(float value) {
        int count = 0;
        for (int index = 0; index < cells.length; index++) {
            if (cells[index] == value) {
                cells[index] = Float.NaN;
                count++;
            }
        }
        return count;
    }

    /** Places the raster from GDAL's six numbers, turning a map that is stored from the south the right way up. */
    void place(double x, double xPerColumn, double xPerRow, double y, double yPerColumn, double yPerRow) {
        if (!Double.isFinite(x + y + xPerColumn + yPerRow)
                || (xPerColumn == 0 && xPerRow == 0)
                || (yPerRow == 0 && yPerColumn == 0)) {
            throw new InvalidInputException(file + " is damaged: its cells have no size or no place; export it again");
        }
        if (xPerColumn <= 0 || Math.abs(xPerRow) + Math.abs(yPerColumn) > 1e-9 * xPerColumn) {
            throw new InvalidInputException(
                    file + " is rotated or mirrored on its map; make it north-up (gdalwarp in.tif out.tif)");
        }
        if (yPerRow > 0) {
            float[] row = new float[width];
            for (int top = 0, bottom = height - 1; top < bottom; top++, bottom--) {
                System.arraycopy(cells, top * width, row, 0, width);
                System.arraycopy(cells, bottom * width, cells, top * width, width);
                System.arraycopy(row, 0, cells, bottom * width, width);
            }
        }
        placement = new Placement(x, Math.max(y, y + yPerRow * height), xPerColumn, Math.abs(yPerRow));
    }
}
