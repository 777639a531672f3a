#import common/lists

// Depth as float bits, and identifier.
var<storage> merged: array<vec2u>;

// 0 where there is only sky.
fn merged_depth(pixel: vec2u) -> f32 {
    return bitcast<f32>(merged[pixel_index(pixel)].x);
}

fn merged_identifier(pixel: vec2u) -> u32 {
    return merged[pixel_index(pixel)].y;
}

// A kind's early and late lists are neighbours, so one range holds its identifiers.
fn shows_kind(pixel: vec2u, kind: u32) -> bool {
    if any(pixel >= screen_size()) {
        return false;
    }
    let early = lists.ranges[cluster_list(kind, QUEUE_EARLY)];
    let slots = early.y + list_capacity(cluster_list(kind, QUEUE_LATE));
    return merged_depth(pixel) > 0.0 && (merged_identifier(pixel) >> 7u) - early.x < slots;
}
