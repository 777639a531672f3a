// Stretches the finished picture over a window, and lays the overlay on it. All of it is sRGB already.

struct PresentedSizes {
    picture: vec2u,
    window: vec2u,
    overlay: vec2u,
    overlay_scale: u32,
}

var<uniform> presented_sizes: PresentedSizes;
var<storage> picture: array<u32>;
var<storage> overlay: array<u32>;

fn picture_at(pixel: vec2i) -> vec3f {
    let inside = vec2u(clamp(pixel, vec2i(0), vec2i(presented_sizes.picture) - 1));
    return unpack4x8unorm(picture[inside.y * presented_sizes.picture.x + inside.x]).bgr;
}

@vertex
fn cover_window(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(vec2u(corner & 1u, corner >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn present(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let place = pixel.xy * (vec2f(presented_sizes.picture) / vec2f(presented_sizes.window)) - 0.5;
    let first = vec2i(floor(place));
    let share = fract(place);
    var colour = mix(
        mix(picture_at(first), picture_at(first + vec2i(1, 0)), share.x),
        mix(picture_at(first + vec2i(0, 1)), picture_at(first + vec2i(1, 1)), share.x),
        share.y,
    );
    let dot_at = vec2u(pixel.xy) / presented_sizes.overlay_scale;
    if all(dot_at < presented_sizes.overlay) {
        let laid = unpack4x8unorm(overlay[dot_at.y * presented_sizes.overlay.x + dot_at.x]);
        colour = mix(colour, laid.bgr, laid.a);
    }
    return vec4f(colour, 1.0);
}
