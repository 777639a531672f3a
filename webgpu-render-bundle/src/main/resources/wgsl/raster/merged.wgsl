#import common/frame

// Depths, then identifiers.
var<storage> merged: array<u32>;

// 0 where there is only sky.
fn merged_depth(pixel: vec2u) -> f32 {
    return bitcast<f32>(merged[pixel_index(pixel)]);
}

fn merged_identifier(pixel: vec2u) -> u32 {
    let size = screen_size();
    return merged[pixel_index(pixel) + size.x * size.y];
}
