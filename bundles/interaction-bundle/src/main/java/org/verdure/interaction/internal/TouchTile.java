package org.verdure.interaction.internal;

import java.util.ArrayList;
import java.util.List;
import org.verdure.api.Require;
import org.verdure.api.interaction.TouchField;

/**
 * Sixteen by sixteen texels of trodden plants. Loads are summed as integers, so their order cannot matter. A texel
 * keeps its state as it was last touched, and recovery is worked out from its age, so an untouched one costs nothing.
 */
final class TouchTile {
    static final int SHIFT = 4;
    static final int SIDE = 1 << SHIFT;

    /** The load in one step that bends plants a little over half way. */
    static final float YIELD_LOAD = 512;

    private static final int COUNT = SIDE * SIDE;
    private static final int SAVED_PER_TEXEL = 5;

    /** Flattened plants are pinned, and keep nearly all of the direction that they fell in. */
    private static final float PINNING = 0.95f;

    final int column;
    final int row;

    /** Along x, along z and downwards, for each texel. */
    final int[] loads = new int[3 * COUNT];

    boolean dirty;
    long touchedTick;

    /** Push along x, push along z and flatness, for each texel. */
    private final float[] states = new float[3 * COUNT];

    /** The low bits of a tick, whose differences are right across a wrap. */
    private final int[] touchedTicks = new int[COUNT];

    TouchTile(int column, int row) {
        this.column = column;
        this.row = row;
    }

    /** Bends each loaded texel towards the level that its load sustains, and clears the loads. */
    void respond(long tick, Recovery recovery) {
        float leak = recovery.leak();
        for (int texel = 0, at = 0; texel < COUNT; texel++, at += 3) {
            if ((loads[at] | loads[at + 1] | loads[at + 2]) == 0) {
                continue;
            }
            float loadX = (float) loads[at];
            float loadZ = (float) loads[at + 1];
            float pressed = level((float) loads[at + 2]);
            loads[at] = 0;
            loads[at + 1] = 0;
            loads[at + 2] = 0;

            float kept = leak * recovery.remainingAfter((int) tick - 1 - touchedTicks[texel]);
            float x = states[at] * kept;
            float z = states[at + 1] * kept;
            float flat = states[at + 2] * kept;
            float load = (float) Math.sqrt(loadX * loadX + loadZ * loadZ);
            if (load > 0) {
                float pushed = level(load);
                float bent = (float) Math.sqrt(x * x + z * z);
                // A light touch may turn bent plants, but does not lift them.
                float toTarget = (pushed > bent ? pushed : bent) / load;
                float gain = pushed * (1 - PINNING * flat * bent);
                x += (loadX * toTarget - x) * gain;
                z += (loadZ * toTarget - z) * gain;
            }
            states[at] = x;
            states[at + 1] = z;
            states[at + 2] = pressed > flat ? flat + (pressed - flat) * pressed : flat;
            touchedTicks[texel] = (int) tick;
        }
        dirty = false;
        touchedTick = tick;
    }

    /** Packs the tile into a touch field, with its first texel at {@code offset}. */
    void draw(int[] field, int offset, long tick, Recovery recovery) {
        for (int texel = 0, at = 0; texel < COUNT; texel++, at += 3) {
            float scale = 127 * recovery.remainingAfter((int) tick - touchedTicks[texel]);
            field[offset + (texel >> SHIFT) * TouchField.SIZE + (texel & (SIDE - 1))] =
                    ((int) (states[at] * scale) & 255)
                            | ((int) (states[at + 1] * scale) & 255) << 8
                            | (int) (states[at + 2] * scale) << 16;
        }
    }

    /** The index, age in ticks and state of each texel that has not recovered. */
    List<Number> serialize(long tick, Recovery recovery) {
        List<Number> saved = new ArrayList<>();
        for (int texel = 0, at = 0; texel < COUNT; texel++, at += 3) {
            int age = (int) tick - touchedTicks[texel];
            if (recovery.remainingAfter(age) > 0 && (states[at] != 0 || states[at + 1] != 0 || states[at + 2] != 0)) {
                saved.addAll(
                        List.of(texel, age, (double) states[at], (double) states[at + 1], (double) states[at + 2]));
            }
        }
        return saved;
    }

    void restore(double[] saved, long tick) {
        Require.within("the remainder of texels in fives", saved.length % SAVED_PER_TEXEL, 0, 0);
        for (int next = 0; next < saved.length; next += SAVED_PER_TEXEL) {
            int texel = (int) Require.within("a texel's index", saved[next], 0, COUNT - 1);
            long touched = tick - (long) Require.within("a texel's age", saved[next + 1], 0, 1e9);
            touchedTicks[texel] = (int) touched;
            touchedTick = Math.max(touchedTick, touched);
            states[3 * texel] = (float) Require.within("a texel's push", saved[next + 2], -1.001, 1.001);
            states[3 * texel + 1] = (float) Require.within("a texel's push", saved[next + 3], -1.001, 1.001);
            states[3 * texel + 2] = (float) Require.within("a texel's flatness", saved[next + 4], 0, 1.001);
        }
    }

    /** Reaches 1 at five times the yield load. */
    private static float level(float load) {
        float level = load / (0.8f * load + YIELD_LOAD);
        return level < 1 ? level : 1;
    }
}
