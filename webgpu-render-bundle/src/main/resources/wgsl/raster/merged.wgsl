#import common/frame

// Depth as float bits, and identifier.
var<storage> merged: array<vec2u>;

// 0 where there is only sky.
fn merged_depth(pixel: vec2u) -> f32 {
    return bitcast<f32>(merged[pixel_index(pixel)].x);
}

fn merged_identifier(pixel: vec2u) -> u32 {
    return merged[pixel_index(pixel)].y;
}
