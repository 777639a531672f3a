package org.verdure.gis.internal.raster;

import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.locationtech.jts.geom.Envelope;

/** Gives a raster its placement, with rows that run east from the north-west corner however they were stored. */
public final class NorthUp {
    private NorthUp() {}

    /**
     * Returns whether the cells had to be resampled.
     *
     * @param blend whether a value may be made between cells, as a height may and a code may not
     */
    public static boolean turn(Raster raster, boolean blend) {
        Matrix3x2d map = raster.mapFromCell;
        if (map == null) {
            return false;
        }
        if (map.m00 <= 0 || Math.abs(map.m10) + Math.abs(map.m01) > 1e-9 * map.m00) {
            resample(raster, map, blend);
            return true;
        }
        if (map.m11 > 0) {
            flipRows(raster.cells, raster.width);
        }
        raster.placement = new Raster.Placement(
                map.m20, Math.max(map.m21, map.m21 + map.m11 * raster.height), map.m00, Math.abs(map.m11));
        return false;
    }

    private static void flipRows(float[] cells, int width) {
        float[] row = new float[width];
        for (int top = 0, bottom = cells.length - width; top < bottom; top += width, bottom -= width) {
            System.arraycopy(cells, top, row, 0, width);
            System.arraycopy(cells, bottom, cells, top, width);
            System.arraycopy(row, 0, cells, bottom, width);
        }
    }

    /** The new cells of a mirrored map, or of one turned by right angles, are exactly the old ones. */
    private static void resample(Raster raster, Matrix3x2d map, boolean blend) {
        Envelope box = new Envelope();
        Vector2d point = new Vector2d();
        for (int corner = 0; corner < 4; corner++) {
            map.transformPosition(raster.width * (corner & 1), raster.height * (corner >> 1), point);
            box.expandToInclude(point.x, point.y);
        }
        double cellWidth = Vector2d.length(map.m00, map.m10);
        double cellHeight = Vector2d.length(map.m01, map.m11);
        long columns = Math.round(box.getWidth() / cellWidth);
        long rows = Math.round(box.getHeight() / cellHeight);
        float[] turned = Raster.allocate(raster.file, columns, rows);
        Matrix3x2dc oldFromNew = map.invert(new Matrix3x2d())
                .translate(box.getMinX(), box.getMaxY())
                .scale(cellWidth, -cellHeight);
        // Whole numbers stay whole, so that their terraces are still seen and smoothed.
        boolean whole = Statistics.of(raster).whole();
        for (int row = 0, index = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                oldFromNew.transformPosition(column + 0.5, row + 0.5, point);
                double value = blend ? raster.blendedAt(point.x, point.y) : raster.cellAt(point.x, point.y);
                turned[index++] = (float) (whole ? Math.rint(value) : value);
            }
        }
        raster.notes.add(raster.file.getFileName() + " is rotated, sheared or mirrored on its map, and is resampled"
                + " north-up from " + raster.width + " by " + raster.height + " cells.");
        raster.width = (int) columns;
        raster.height = (int) rows;
        raster.cells = turned;
        raster.placement = new Raster.Placement(box.getMinX(), box.getMaxY(), cellWidth, cellHeight);
    }
}
