// Folds the hardware's result into the compute rasteriser's target, which is all that later passes read.
#import common/frame

var hardware_depth: texture_depth_2d;
var hardware_identifiers: texture_2d<u32>;
var<storage, read_write> merged_out: array<vec2u>;

@compute @workgroup_size(8, 8)
fn merge(@builtin(global_invocation_id) thread: vec3u) {
    if any(thread.xy >= screen_size()) {
        return;
    }
    let texel = pixel_index(thread.xy);
    let depth = bitcast<u32>(textureLoad(hardware_depth, thread.xy, 0));
    if depth > merged_out[texel].x {
        merged_out[texel] = vec2u(depth, textureLoad(hardware_identifiers, thread.xy, 0).x);
    }
}

// Between batches the lists are reused, so pixels that are already resolved must name no cluster.
@compute @workgroup_size(8, 8)
fn forget_identifiers(@builtin(global_invocation_id) thread: vec3u) {
    if all(thread.xy < screen_size()) {
        merged_out[pixel_index(thread.xy)].y = 0xffffffffu;
    }
}
