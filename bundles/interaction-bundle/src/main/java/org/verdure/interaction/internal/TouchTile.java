package org.verdure.interaction.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.verdure.api.Require;
import org.verdure.api.Saved;

/**
 * Sixteen by sixteen texels of trodden plants. Loads are summed as integers, so their order cannot matter. A texel
 * keeps its state as it was last touched, and recovery is worked out from its age, so an untouched tile costs nothing.
 */
final class TouchTile {
    static final int SHIFT = 4;
    static final int SIDE = 1 << SHIFT;
    static final int COUNT = SIDE * SIDE;

    private static final int SAVED_PER_TEXEL = 5;

    final int column;
    final int row;

    /** All the loads along x, then those along z, then those downwards. */
    final int[] loads = new int[3 * COUNT];

    final float[] pushX = new float[COUNT];
    final float[] pushZ = new float[COUNT];
    final float[] flatness = new float[COUNT];

    /** Ticks from each texel's last touch to the tile's. */
    final float[] ages = new float[COUNT];

    boolean dirty;
    long touchedTick;

    TouchTile(int column, int row, long touchedTick) {
        this.column = column;
        this.row = row;
        this.touchedTick = touchedTick;
    }

    TouchTile(Saved saved, long lastTick) {
        this((int) saved.number("column"), (int) saved.number("row"), (long)
                Require.within("a tile's tick", saved.number("tick"), 0, (double) lastTick));
        double[] texels = saved.numbers("texels");
        Require.within("the remainder of texels in fives", texels.length % SAVED_PER_TEXEL, 0, 0);
        for (int next = 0; next < texels.length; next += SAVED_PER_TEXEL) {
            int texel = (int) Require.within("a texel's index", texels[next], 0, COUNT - 1);
            ages[texel] = (float) Require.within("a texel's age", texels[next + 1], 0, 1e15);
            pushX[texel] = (float) Require.within("a texel's push", texels[next + 2], -1.001, 1.001);
            pushZ[texel] = (float) Require.within("a texel's push", texels[next + 3], -1.001, 1.001);
            flatness[texel] = (float) Require.within("a texel's flatness", texels[next + 4], 0, 1.001);
        }
    }

    /** The index, age and state of each texel that has been touched. */
    Map<String, Object> serialize() {
        List<Number> texels = new ArrayList<>();
        for (int i = 0; i < COUNT; i++) {
            if (pushX[i] != 0 || pushZ[i] != 0 || flatness[i] != 0) {
                texels.addAll(List.of(i, (double) ages[i], (double) pushX[i], (double) pushZ[i], (double) flatness[i]));
            }
        }
        Map<String, Object> saved = new LinkedHashMap<>();
        saved.put("column", column);
        saved.put("row", row);
        saved.put("tick", touchedTick);
        saved.put("texels", texels);
        return saved;
    }
}
