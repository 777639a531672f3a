package org.verdure.gis.internal.raster;

import org.verdure.api.InvalidInputException;

/**
 * A summary of the cells that are not nodata.
 *
 * @param whole whether all are whole numbers
 */
public record Statistics(double min, double max, double mean, int nodataCells, boolean whole) {
    /** Refuses a raster that is all nodata. */
    public static Statistics of(Raster raster) {
        float min = Float.POSITIVE_INFINITY;
        float max = Float.NEGATIVE_INFINITY;
        double sum = 0;
        int blank = 0;
        boolean whole = true;
        for (float cell : raster.cells) {
            if (Float.isNaN(cell)) {
                blank++;
            } else {
                min = cell < min ? cell : min;
                max = cell > max ? cell : max;
                sum += cell;
                whole &= cell == (float) (int) cell;
            }
        }
        if (blank == raster.cells.length) {
            throw new InvalidInputException(
                    raster.file
                            + " holds no values: every cell is nodata; export an area that the data covers, or check the nodata value");
        }
        return new Statistics(min, max, sum / (raster.cells.length - blank), blank, whole);
    }
}
