package org.verdure.render.internal.resident;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.verdure.gpu.Device;

/** Gives items runs of slots in a pool, first fit, and takes them back when the items leave. */
final class Pool<T> {
    private final BitSet taken = new BitSet();
    private final IdentityHashMap<T, Run> runs = new IdentityHashMap<>();

    record Run(int first, int count) {}

    boolean holds(T item) {
        return runs.containsKey(item);
    }

    /** The item's first slot, or -1. */
    int firstOf(T item) {
        Run run = runs.get(item);
        return run == null ? -1 : run.first();
    }

    Run take(T item, int count) {
        int first = taken.nextClearBit(0);
        for (int next = taken.nextSetBit(first); next >= 0 && next - first < count; next = taken.nextSetBit(first)) {
            first = taken.nextClearBit(next);
        }
        taken.set(first, first + count);
        Run run = new Run(first, count);
        runs.put(item, run);
        return run;
    }

    /** Frees the runs of all items but the {@code wanted}, and zeroes their slots in {@code pool}. */
    void retain(Set<T> wanted, Device.Buffer pool, int slotBytes) {
        BitSet freed = new BitSet();
        runs.entrySet().removeIf(entry -> {
            boolean gone = !wanted.contains(entry.getKey());
            if (gone) {
                Run run = entry.getValue();
                freed.set(run.first(), run.first() + run.count());
            }
            return gone;
        });
        taken.andNot(freed);
        for (Run run : runsOf(freed)) {
            pool.write((long) run.first() * slotBytes, MemorySegment.ofArray(new byte[run.count() * slotBytes]));
        }
    }

    /** Neighbouring slots together, since a write costs much the same whatever its length. */
    static List<Run> runsOf(BitSet slots) {
        List<Run> runs = new ArrayList<>();
        for (int first = slots.nextSetBit(0); first >= 0; ) {
            int end = slots.nextClearBit(first);
            runs.add(new Run(first, end - first));
            first = slots.nextSetBit(end);
        }
        return runs;
    }

    int itemCount() {
        return runs.size();
    }

    /** One past the last slot in use. */
    int end() {
        return taken.length();
    }
}
