// Names the tree under each pixel, for a host that asks. A kind of tree also defines
// `fn cluster_tree(cluster: Cluster, triangle_index: u32) -> u32`.
#import raster/merged

// One more than each tree's index in `tree_records`.
var<storage, read_write> shown_trees_out: array<u32>;

@compute @workgroup_size(8, 8)
fn identify(@builtin(global_invocation_id) thread: vec3u) {
    if shows_kind(thread.xy, KIND) {
        let id = merged_identifier(thread.xy);
        shown_trees_out[pixel_index(thread.xy)] = cluster_tree(open_cluster(visible[id >> 7u]), id & 127u) + 1u;
    }
}
