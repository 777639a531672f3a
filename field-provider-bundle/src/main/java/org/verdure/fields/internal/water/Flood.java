package org.verdure.fields.internal.water;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.verdure.api.field.Lattice;
import org.verdure.fields.internal.grid.ByteGrid;
import org.verdure.fields.internal.grid.IntList;
import org.verdure.fields.internal.grid.Neighbours;
import org.verdure.fields.internal.grid.PointHeap;

/**
 * The first levels of a {@link FilledSurface}, by priority flood. Slopes above settled ground need no ordering, so only
 * the rims of pits pass through the heap.
 */
final class Flood {
    /**
     * Levels leave the top two bits of an int alike. A point that is not reached yet holds its ground with the top one
     * flipped, so that the flood, which waits mostly on memory, walks through one array.
     */
    private static final int UNREACHED = Integer.MIN_VALUE;

    private final int[] levels;
    private final int[] offsets = new int[Neighbours.COUNT];
    private final PointHeap rims = new PointHeap();
    private final IntList pit = new IntList();
    private final IntList slope = new IntList();

    Flood(Lattice lattice, IntUnaryOperator ground, ByteGrid outlet) {
        Arrays.setAll(offsets, new Neighbours(lattice)::offset);
        levels = new int[lattice.size()];
        for (int index = 0; index < levels.length; index++) {
            levels[index] = ground.applyAsInt(index) ^ (outlet.isSet(index) ? 0 : UNREACHED);
        }
        for (int index = 0; index < levels.length; index++) {
            if (outlet.isSet(index)) {
                queueIfRim(index);
            }
        }
    }

    int[] rise() {
        int next = 0;
        while (next < pit.size() || !rims.isEmpty()) {
            boolean inPit = next < pit.size() && (rims.isEmpty() || levels[pit.get(next)] <= rims.leastKey());
            int index = inPit ? pit.get(next++) : rims.removeLeast();
            if (next == pit.size()) {
                pit.clear();
                next = 0;
            }
            spill(index);
            climb();
        }
        return levels;
    }

    private void spill(int index) {
        int above = levels[index] + 1;
        for (int around = unreachedAround(index); around != 0; around &= around - 1) {
            int neighbour = index + offsets[Integer.numberOfTrailingZeros(around)];
            int ground = levels[neighbour] ^ UNREACHED;
            levels[neighbour] = Math.max(ground, above);
            (ground < above ? pit : slope).add(neighbour);
        }
    }

    private void climb() {
        int suspects = 0;
        for (int position = 0; position < slope.size(); position++) {
            int index = slope.get(position);
            int level = levels[index];
            boolean abovePit = false;
            for (int around = unreachedAround(index); around != 0; around &= around - 1) {
                int neighbour = index + offsets[Integer.numberOfTrailingZeros(around)];
                int ground = levels[neighbour] ^ UNREACHED;
                if (ground > level) {
                    levels[neighbour] = ground;
                    slope.add(neighbour);
                } else {
                    abovePit = true;
                }
            }
            if (abovePit) {
                slope.set(suspects++, index);
            }
        }
        for (int position = 0; position < suspects; position++) {
            queueIfRim(slope.get(position));
        }
        slope.clear();
    }

    private void queueIfRim(int index) {
        if (unreachedAround(index) != 0) {
            rims.add(levels[index], index);
        }
    }

    /** A bit for each direction. An offset that wraps round a row's end lands on the opposite edge, which is reached. */
    private int unreachedAround(int index) {
        int around = 0;
        for (int direction = 0; direction < Neighbours.COUNT; direction++) {
            int neighbour = index + offsets[direction];
            int level = neighbour >= 0 && neighbour < levels.length ? levels[neighbour] : 0;
            around |= ((level ^ (level << 1)) >>> 31) << direction;
        }
        return around;
    }
}
