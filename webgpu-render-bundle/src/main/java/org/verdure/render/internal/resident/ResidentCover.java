package org.verdure.render.internal.resident;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.verdure.api.InvalidInputException;
import org.verdure.api.cover.CoverContent;
import org.verdure.api.cover.CoverKind;
import org.verdure.api.cover.CoverPatch;
import org.verdure.api.species.Cover;
import org.verdure.render.internal.shader.Bindings;
import org.verdure.render.internal.shader.Layout;
import org.verdure.render.internal.shader.Struct;

/** Ground-cover kinds and patches on the GPU. Nothing is stored for a blade. */
public final class ResidentCover {
    /** A cluster entry has sixteen bits for a patch's slot. */
    private static final int MAX_PATCHES = 1 << 16;

    private final Bindings bindings;
    private final Layout kindLayout;
    private final Layout patchLayout;
    private final Pool<CoverPatch> slots = new Pool<>();
    private List<CoverContent> layers = List.of();
    private double rangeMetres;

    public ResidentCover(Bindings bindings) {
        this.bindings = bindings;
        kindLayout = bindings.layout("cover/blade", "CoverKind");
        patchLayout = bindings.layout("cover/blade", "CoverPatch");
        bindings.newBuffer("cover_kinds", kindLayout.stride());
        bindings.newBuffer("cover_patches", patchLayout.stride());
    }

    public void update(List<CoverContent> next) {
        if (Identity.sameElements(layers, next)) {
            return;
        }
        // A patch names its kind by an index that counts through all layers, so new kinds renumber every patch.
        if (!Identity.sameElements(kinds(layers), kinds(next))) {
            retain(Identity.newSet());
        }
        layers = next;
        writeKinds();
        Set<CoverPatch> wanted = Identity.newSet();
        layers.forEach(layer -> wanted.addAll(layer.patches()));
        if (wanted.size() > MAX_PATCHES) {
            throw new InvalidInputException("the grass layers hold " + wanted.size() + " patches, and at most "
                    + MAX_PATCHES + " can be drawn: lower radiusMetres, or use fewer layers or species");
        }
        retain(wanted);
        long bytes = (long) wanted.size() * patchLayout.stride();
        if (bytes > bindings.buffer("cover_patches").bytes()) {
            bindings.growBuffer(
                    "cover_patches", (long) Math.min(wanted.size() * 5 / 4, MAX_PATCHES) * patchLayout.stride());
        }
        uploadNewPatches();
    }

    private void uploadNewPatches() {
        BitSet fresh = new BitSet();
        Deque<Consumer<Struct>> inSlotOrder = new ArrayDeque<>();
        int kinds = 0;
        for (CoverContent layer : layers) {
            int firstKind = kinds;
            for (CoverPatch patch : layer.patches()) {
                if (!slots.holds(patch)) {
                    fresh.set(slots.take(patch, 1).first());
                    inSlotOrder.add(target -> describe(target, patch, firstKind));
                }
            }
            kinds += layer.kinds().size();
        }
        for (Pool.Run run : Pool.runsOf(fresh)) {
            Struct packed = Struct.arrayOf(patchLayout, run.count());
            for (int index = 0; index < run.count(); index++) {
                inSlotOrder.remove().accept(packed.next(index));
            }
            bindings.buffer("cover_patches").write((long) run.first() * patchLayout.stride(), packed.bytes());
        }
    }

    /** How many slots selection must look at. */
    public int slotCount() {
        return slots.end();
    }

    public int patchCount() {
        return slots.itemCount();
    }

    /** How far out the blades of the farthest-reaching sward are drawn. */
    public double rangeMetres() {
        return rangeMetres;
    }

    private static List<CoverKind> kinds(List<CoverContent> layers) {
        return layers.stream().flatMap(layer -> layer.kinds().stream()).toList();
    }

    private void retain(Set<CoverPatch> wanted) {
        slots.retain(wanted, bindings.buffer("cover_patches"), patchLayout.stride());
    }

    private void writeKinds() {
        Struct table = Struct.arrayOf(kindLayout, Math.max(1, kinds(layers).size()));
        int index = 0;
        rangeMetres = 0;
        for (CoverContent layer : layers) {
            for (CoverKind kind : layer.kinds()) {
                double range = Math.max(kind.rangeMetres() * layer.rangeFactor(), 0.01);
                describe(table.next(index++), kind)
                        .floats("range_metres", range)
                        .floats("density", layer.density());
                rangeMetres = Math.max(rangeMetres, layer.density() > 0 ? range : 0);
            }
        }
        if (table.bytes().byteSize() > bindings.buffer("cover_kinds").bytes()) {
            bindings.newBuffer("cover_kinds", table.bytes().byteSize());
        }
        bindings.buffer("cover_kinds").write(0, table.bytes());
    }

    private static Struct describe(Struct target, CoverKind kind) {
        Cover look = kind.look();
        return target.colour("colour", look.colour())
                .colour("dry_colour", look.dryColour())
                .colour("head_colour", look.head().colour())
                .colour("centre_colour", look.head().centreColour())
                .floats("droop_radians", Math.toRadians(look.droopDegrees()))
                .floats("tuft_radius_metres", look.tuftRadiusMetres())
                .floats("head_radius_metres", kind.flowering() ? look.head().radiusMetres() : 0)
                .floats("head_length_metres", look.head().lengthMetres())
                .floats("length_metres", look.minHeightMetres(), look.maxHeightMetres())
                .floats("width_metres", look.minWidthMetres(), look.maxWidthMetres())
                .ints("blades_per_tuft", look.bladesPerTuft())
                .ints("outline", look.outline().ordinal())
                .ints("petals", look.head().petals())
                .floats("flexibility", kind.flexibility())
                .floats("reach_metres", kind.reachMetres());
    }

    private static void describe(Struct target, CoverPatch patch, int firstKind) {
        target.ints("origin", patch.originX(), patch.originZ())
                .ints("kind", firstKind + patch.kind())
                .ints("seed", patch.seed())
                .ints("tufts", patch.tufts())
                .floats("peak_density", patch.peakDensity())
                .floats("base_height", patch.baseHeight())
                .floats("relief_metres", patch.reliefMetres())
                .ints("samples", patch.samples())
                .ints("blocked", patch.blocked());
    }
}
