#import common/frame

fn schlick(head_on: f32, cosine: f32) -> f32 {
    let grazing = 1.0 - saturate(cosine);
    return head_on + (1.0 - head_on) * grazing * grazing * grazing * grazing * grazing;
}

// The GGX highlight of the sun, as a multiple of `daylight.sun`.
fn sun_reflection(normal: vec3f, to_eye: vec3f, roughness: f32, head_on: f32) -> f32 {
    let half = direction_of(frame.to_light + to_eye);
    let lit = max(dot(normal, frame.to_light), 0.0);
    let seen = max(abs(dot(normal, to_eye)), 0.15);
    let alpha = max(roughness * roughness, 0.02);
    let aligned = max(dot(normal, half), 0.0);
    let spread = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
    let unmasked = 0.5 / mix(2.0 * lit * seen, lit + seen, alpha);
    return spread * spread * min(unmasked, 4.0) * schlick(head_on, dot(half, to_eye)) * lit;
}
