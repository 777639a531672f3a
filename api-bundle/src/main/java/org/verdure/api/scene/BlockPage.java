package org.verdure.api.scene;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.verdure.api.field.Block;
import org.verdure.api.field.Fields;
import org.verdure.api.math.Curves;
import org.verdure.api.math.Region;

/**
 * The blocks of one piece of ground as flat-shaded triangles: walls and a flat roof, with no floor. Each block's vertices
 * and triangles are contiguous, and walls share their top vertices with the roof. A block may overhang the piece that it
 * belongs to. The arrays are shared: never write to them.
 *
 * @param originX world metres of the west edge
 * @param originZ world metres of the north edge
 * @param positions for each vertex, x from the origin, the elevation, and z from the origin
 * @param triangles three vertices each, anticlockwise from outside
 */
public record BlockPage(int originX, int originZ, float[] positions, int[] triangles) {
    /** The side of the squares that a scene pages by. */
    public static final int SIZE_METRES = 512;

    /** Walls go this far under the lowest ground along them, to meet a coarser terrain too. */
    private static final double FOOTING_METRES = 3;

    /** On a slope, a block still stands this high at its uphill side. */
    private static final double UPHILL_METRES = 2.5;

    private static final double SOUNDING_METRES = 4;

    /** Stands the blocks that belong to a region on their ground. */
    public static BlockPage of(Fields fields, Region region) {
        List<Block> blocks = fields.sites().blocksIn(region);
        int corners = blocks.stream().mapToInt(Block::corners).sum();
        int roofs = blocks.stream().mapToInt(block -> block.roof().length).sum();
        BlockPage page = new BlockPage(
                (int) Math.floor(region.minX()),
                (int) Math.floor(region.minZ()),
                new float[6 * corners],
                new int[6 * corners + roofs]);
        int vertex = 0;
        int index = 0;
        for (Block block : blocks) {
            page.place(block, levelsOf(block, fields), vertex);
            index = page.join(block, vertex, index);
            vertex += 2 * block.corners();
        }
        return page;
    }

    public int triangleCount() {
        return triangles.length / 3;
    }

    /** Holds every vertex, and the origin. */
    public Region ground() {
        float minX = 0;
        float minZ = 0;
        float maxX = 0;
        float maxZ = 0;
        for (int at = 0; at < positions.length; at += 3) {
            minX = Math.min(minX, positions[at]);
            maxX = Math.max(maxX, positions[at]);
            minZ = Math.min(minZ, positions[at + 2]);
            maxZ = Math.max(maxZ, positions[at + 2]);
        }
        return new Region(
                (double) originX + minX, (double) originZ + minZ, (double) originX + maxX, (double) originZ + maxZ);
    }

    /** The elevations of a block's ends. */
    private record Levels(double footing, double roof) {}

    /** A block in water, as on a pier, has its height above the surface. */
    private static Levels levelsOf(Block block, Fields fields) {
        DoubleSummaryStatistics surface = new DoubleSummaryStatistics();
        double lowest = Double.POSITIVE_INFINITY;
        for (double[] ring : block.rings()) {
            for (int from = ring.length - 2, to = 0; to < ring.length; from = to, to += 2) {
                double runX = ring[to] - ring[from];
                double runZ = ring[to + 1] - ring[from + 1];
                int steps = 1 + (int) Curves.clamp(Math.sqrt(runX * runX + runZ * runZ) / SOUNDING_METRES, 0, 1000);
                for (int step = 0; step < steps; step++) {
                    double x = ring[from] + runX * step / steps;
                    double z = ring[from + 1] + runZ * step / steps;
                    double ground = fields.heightAt(x, z);
                    double depth = fields.waterDepthAt(x, z, ground);
                    lowest = Math.min(lowest, ground);
                    surface.accept(depth > 0 ? ground + depth : ground);
                }
            }
        }
        double height = block.heightMetres();
        return new Levels(
                lowest - FOOTING_METRES,
                Math.max(surface.getAverage() + height, surface.getMax() + Math.min(height, UPHILL_METRES)));
    }

    /** Each corner is a vertex at the roof, then one at the footing. */
    private void place(Block block, Levels levels, int firstVertex) {
        int at = 3 * firstVertex;
        for (double[] ring : block.rings()) {
            for (int end = 0; end < ring.length; end++) {
                positions[at++] = (float) (ring[end & ~1] - originX);
                positions[at++] = (float) (end % 2 == 0 ? levels.roof : levels.footing);
                positions[at++] = (float) (ring[end | 1] - originZ);
            }
        }
    }

    /** Returns the index after the last that it wrote. */
    private int join(Block block, int firstVertex, int firstIndex) {
        int at = firstIndex;
        for (int corner : block.roof()) {
            triangles[at++] = firstVertex + 2 * corner;
        }
        int start = firstVertex;
        for (double[] ring : block.rings()) {
            for (int from = start + ring.length - 2, to = start; to < start + ring.length; from = to, to += 2) {
                for (int vertex : new int[] {from, from + 1, to + 1, from, to + 1, to}) {
                    triangles[at++] = vertex;
                }
            }
            start += ring.length;
        }
        return at;
    }
}
