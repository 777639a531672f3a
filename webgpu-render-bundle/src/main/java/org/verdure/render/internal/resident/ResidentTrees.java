package org.verdure.render.internal.resident;

import static org.verdure.render.internal.shader.ShaderConstants.BLOCK_TREES;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.verdure.api.InvalidInputException;
import org.verdure.api.math.Region;
import org.verdure.api.render.FrameContents.ShownTree;
import org.verdure.api.sway.Bend;
import org.verdure.api.sway.SwayingTrees;
import org.verdure.api.tree.TreeAsset;
import org.verdure.api.tree.TreeContent;
import org.verdure.api.tree.TreePage;
import org.verdure.gpu.Device;
import org.verdure.render.internal.shader.Bindings;
import org.verdure.render.internal.shader.Layout;
import org.verdure.render.internal.shader.Struct;

/** Placed trees on the GPU, in blocks that are culled together. */
public final class ResidentTrees {
    /** The share of its height by which wind or lean can move a tree's bounds. */
    private static final double SWEEP = Bend.MAX_TRUNK + Bend.MAX_LIMB;

    private final Bindings bindings;
    private final Layout blockLayout;
    private final Layout recordsLayout;
    private final Struct swaying;
    private final Pool<TreePage> slots = new Pool<>();
    private TreeAssets assets;
    private List<TreeContent> layers = List.of();
    private Region covered = new Region(0, 0, 0, 0);
    private long treeCount;
    private boolean swayWritten;

    public ResidentTrees(Bindings bindings) {
        this.bindings = bindings;
        blockLayout = bindings.layout("trees/instance", "TreeBlock");
        recordsLayout = bindings.layout("trees/instance", "TreeRecords");
        swaying = Struct.of(bindings.layout("trees/sway", "Swaying"));
        assets = new TreeAssets(bindings, List.of());
        bindings.newBuffer("tree_blocks", blockLayout.stride());
        bindings.newBuffer("tree_records", recordsLayout.stride());
        bindings.newBuffer("swaying", swaying.layout().size());
    }

    public void update(List<TreeContent> next) {
        if (Identity.sameElements(layers, next)) {
            return;
        }
        layers = next;
        Set<TreeAsset> seen = Identity.newSet();
        List<TreeAsset> used = layers.stream()
                .flatMap(layer -> layer.assets().stream())
                .filter(seen::add)
                .toList();
        List<TreeAsset> kept = assets.withSpares(used);
        if (assets.canHold(kept)) {
            assets.add(kept);
        } else {
            // Records hold asset indices, which a new pool renumbers.
            retain(Identity.newSet());
            assets = new TreeAssets(bindings, used);
        }
        Set<TreePage> wanted = Identity.newSet();
        layers.forEach(layer -> wanted.addAll(layer.pages()));
        retain(wanted);
        treeCount = wanted.stream().mapToLong(TreePage::count).sum();
        covered =
                wanted.stream().map(ResidentTrees::ground).reduce(Region::union).orElse(covered);
        reserve(wanted.stream().mapToInt(ResidentTrees::blocksOf).sum());
        for (TreeContent layer : layers) {
            int[] indices = layer.assets().stream().mapToInt(assets::indexOf).toArray();
            for (TreePage page : layer.pages()) {
                if (page.count() > 0 && !slots.holds(page)) {
                    upload(page, layer.assets(), indices);
                }
            }
        }
    }

    /** Writes the integrated trees of this frame and the last. */
    public void sway(SwayingTrees current, SwayingTrees previous) {
        boolean any = !current.trees().isEmpty() || !previous.trees().isEmpty();
        if (any || swayWritten) {
            swaying.ints("counts", list(current, 0), list(previous, SwayingTrees.MAX_TREES));
            bindings.buffer("swaying").write(0, swaying.bytes());
        }
        swayWritten = any;
    }

    /** Finds a tree by its place among the records, as they lie now. */
    public IntFunction<ShownTree> locator() {
        TreeMap<Integer, TreePage> pages = new TreeMap<>();
        layers.forEach(layer -> layer.pages().stream()
                .filter(slots::holds)
                .forEach(page -> pages.put(slots.firstOf(page) * BLOCK_TREES, page)));
        return record -> {
            Map.Entry<Integer, TreePage> page = Objects.requireNonNull(pages.floorEntry(record));
            return new ShownTree(page.getValue(), record - page.getKey());
        };
    }

    public int blockCount() {
        return slots.end();
    }

    public long treeCount() {
        return treeCount;
    }

    /** What the placed trees take, without the models that they share. */
    public long bytes() {
        return (long) blockCount() * (recordsLayout.stride() + blockLayout.stride());
    }

    public int droppedLevels() {
        return assets.droppedLevels();
    }

    /** The distance from which no tree is resident, if the forests do not reach the terrain's edge. */
    public double rangeMetres(Vector3dc eye, Region extent) {
        Region reached = covered.grown(2 * TreePage.SIZE_METRES);
        if (treeCount == 0 || reached.union(extent).equals(reached)) {
            return 1e9;
        }
        return Math.max(
                Math.max(eye.x() - covered.minX(), covered.maxX() - eye.x()),
                Math.max(eye.z() - covered.minZ(), covered.maxZ() - eye.z()));
    }

    private int list(SwayingTrees trees, int firstSlot) {
        List<SwayingTrees.Entry> sorted = trees.trees().stream()
                .filter(entry -> slots.holds(entry.page()))
                .sorted(Comparator.comparingInt(this::indexOf))
                .toList();
        for (int slot = 0; slot < sorted.size(); slot++) {
            SwayingTrees.Entry entry = sorted.get(slot);
            Bend bend = entry.bend();
            swaying.element("trees", firstSlot + slot)
                    .floats("bend", bend.trunkX(), bend.trunkZ(), bend.limbX(), bend.limbZ())
                    .ints("index", indexOf(entry))
                    .floats("weight", entry.weight());
        }
        return sorted.size();
    }

    private int indexOf(SwayingTrees.Entry entry) {
        return slots.firstOf(entry.page()) * BLOCK_TREES + entry.tree();
    }

    private void retain(Set<TreePage> wanted) {
        slots.retain(wanted, bindings.buffer("tree_blocks"), blockLayout.stride());
    }

    private void reserve(int blocks) {
        long mostBlocks = Device.MAX_BINDING_BYTES / recordsLayout.stride();
        if (blocks > mostBlocks) {
            throw new InvalidInputException(
                    "the forests keep " + treeCount + " trees resident, more than the GPU's pool"
                            + " holds: lower their budgets to " + TreeContent.MAX_RESIDENT_TREES + " in all");
        }
        if ((long) blocks * recordsLayout.stride()
                > bindings.buffer("tree_records").bytes()) {
            long capacity = Math.min(blocks + blocks / 32, mostBlocks);
            bindings.growBuffer("tree_records", capacity * recordsLayout.stride());
            bindings.growBuffer("tree_blocks", capacity * blockLayout.stride());
        }
    }

    private void upload(TreePage page, List<TreeAsset> layerAssets, int[] indices) {
        Pool.Run run = slots.take(page, blocksOf(page));
        reserve(slots.end());
        Struct blocks = Struct.arrayOf(blockLayout, run.count());
        Struct records = Struct.arrayOf(recordsLayout, run.count());
        for (int block = 0; block < run.count(); block++) {
            Vector4d sphere = describe(blocks.next(block), page, block * BLOCK_TREES, layerAssets);
            pack(records.next(block), page, block * BLOCK_TREES, indices, sphere);
        }
        bindings.buffer("tree_records").write((long) run.first() * recordsLayout.stride(), records.bytes());
        bindings.buffer("tree_blocks").write((long) run.first() * blockLayout.stride(), blocks.bytes());
    }

    private static void pack(Struct records, TreePage page, int first, int[] assetIndices, Vector4d sphere) {
        int[] places = new int[BLOCK_TREES];
        int[] shapes = new int[BLOCK_TREES];
        int[] looks = new int[BLOCK_TREES];
        int[] rises = new int[BLOCK_TREES / 2];
        for (int member = 0; member < Math.min(BLOCK_TREES, page.count() - first); member++) {
            int tree = first + member;
            int word = tree * TreePage.INTS_PER_TREE;
            places[member] = page.records()[word];
            shapes[member] = page.records()[word + 2];
            looks[member] = page.records()[word + 3] + assetIndices[page.asset(tree)] - page.asset(tree);
            int rise = (int) Math.round((page.y(tree) - (float) sphere.y) / sphere.w * Short.MAX_VALUE);
            rises[member / 2] |= (rise & 0xffff) << (16 * (member % 2));
        }
        records.ints("places", places)
                .ints("shapes", shapes)
                .ints("looks", looks)
                .ints("rises", rises);
    }

    /** Returns the block's sphere. */
    private static Vector4d describe(Struct block, TreePage page, int first, List<TreeAsset> layerAssets) {
        int end = Math.min(first + BLOCK_TREES, page.count());
        Vector3d low = new Vector3d(Double.MAX_VALUE);
        Vector3d high = new Vector3d(-Double.MAX_VALUE);
        Vector3d centre = new Vector3d();
        double largest = 0;
        double swept = 0;
        for (int tree = first; tree < end; tree++) {
            TreeAsset asset = layerAssets.get(page.asset(tree));
            double height = page.heightMetres(tree);
            double scale = height / asset.model().heightMetres();
            double radius = asset.impostor().radiusMetres() * scale * Math.max(1, page.widthFactor(tree));
            largest = Math.max(largest, radius);
            swept = Math.max(
                    swept, radius + height * (SWEEP + Math.abs(page.leanX(tree)) + Math.abs(page.leanZ(tree))));
            centre.set(
                    page.x(tree) - page.originX(),
                    page.y(tree) + asset.impostor().centreHeightMetres() * scale,
                    page.z(tree) - page.originZ());
            low.min(centre);
            high.max(centre);
        }
        low.lerp(high, 0.5, centre);
        Vector4d sphere = new Vector4d(centre, centre.distance(high) + swept);
        block.floats("sphere", sphere.x, sphere.y, sphere.z, sphere.w)
                .ints("origin", page.originX(), page.originZ())
                .ints("count", end - first)
                .floats("largest_radius", largest);
        return sphere;
    }

    private static int blocksOf(TreePage page) {
        return Math.ceilDiv(page.count(), BLOCK_TREES);
    }

    private static Region ground(TreePage page) {
        return new Region(
                page.originX(),
                page.originZ(),
                page.originX() + TreePage.SIZE_METRES,
                page.originZ() + TreePage.SIZE_METRES);
    }
}
