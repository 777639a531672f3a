package org.verdure.render.internal.resident;

import static org.verdure.render.internal.shader.ShaderConstants.BUILDING_TRIANGLES;

import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.verdure.api.scene.BlockContent;
import org.verdure.api.scene.BlockPage;
import org.verdure.render.internal.shader.Bindings;
import org.verdure.render.internal.shader.Layout;
import org.verdure.render.internal.shader.Struct;

/** The blocks of sites on the GPU, in clusters of loose triangles. */
public final class ResidentBuildings {
    private static final String BUFFER = "building_clusters";

    private final Bindings bindings;
    private final Layout layout;
    private final Pool<BlockPage> slots = new Pool<>();
    private List<BlockContent> layers = List.of();

    public ResidentBuildings(Bindings bindings) {
        this.bindings = bindings;
        layout = bindings.layout("buildings/cluster", "BuildingCluster");
        bindings.newBuffer(BUFFER, layout.stride());
    }

    public void update(List<BlockContent> next) {
        if (Identity.sameElements(layers, next)) {
            return;
        }
        layers = next;
        Set<BlockPage> wanted = Identity.newSet();
        layers.forEach(layer -> wanted.addAll(layer.pages()));
        slots.retain(wanted, bindings.buffer(BUFFER), layout.stride());
        reserve(wanted.stream().mapToInt(ResidentBuildings::clustersOf).sum());
        layers.stream()
                .flatMap(layer -> layer.pages().stream())
                .filter(page -> clustersOf(page) > 0 && !slots.holds(page))
                .forEach(this::upload);
    }

    /** How many slots selection must look at. */
    public int clusterCount() {
        return slots.end();
    }

    private void reserve(long clusters) {
        if (clusters * layout.stride() > bindings.buffer(BUFFER).bytes()) {
            bindings.growBuffer(BUFFER, (clusters + clusters / 8) * layout.stride());
        }
    }

    private void upload(BlockPage page) {
        Pool.Run run = slots.take(page, clustersOf(page));
        reserve(slots.end());
        Struct clusters = Struct.arrayOf(layout, run.count());
        for (int cluster = 0; cluster < run.count(); cluster++) {
            describe(clusters.next(cluster), page, 3 * BUILDING_TRIANGLES * cluster);
        }
        bindings.buffer(BUFFER).write((long) run.first() * layout.stride(), clusters.bytes());
    }

    private static void describe(Struct cluster, BlockPage page, int firstCorner) {
        int count = Math.min(3 * BUILDING_TRIANGLES, page.triangles().length - firstCorner);
        double[] corners = new double[9 * BUILDING_TRIANGLES];
        Vector3d low = new Vector3d(Double.MAX_VALUE);
        Vector3d high = new Vector3d(-Double.MAX_VALUE);
        Vector3d point = new Vector3d();
        for (int corner = 0; corner < count; corner++) {
            for (int axis = 0; axis < 3; axis++) {
                corners[3 * corner + axis] = page.positions()[3 * page.triangles()[firstCorner + corner] + axis];
                point.setComponent(axis, corners[3 * corner + axis]);
            }
            low.min(point);
            high.max(point);
        }
        low.lerp(high, 0.5, point);
        cluster.floats("sphere", point.x, point.y, point.z, point.distance(high))
                .ints("origin", page.originX(), page.originZ())
                .ints("triangle_count", count / 3)
                .floats("corners", corners);
    }

    private static int clustersOf(BlockPage page) {
        return Math.ceilDiv(page.triangles().length, 3 * BUILDING_TRIANGLES);
    }
}
