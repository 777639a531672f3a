// The sky as it is seen, and the haze between the camera and the land.
#import common/noise
#import light/atmosphere

var sky_radiance: texture_2d<f32>;
var<uniform> daylight: Daylight;

const CLOUD_HEIGHT_METRES = 1800.0;

fn clear_sky(direction: vec3f) -> vec3f {
    return textureSampleLevel(sky_radiance, clamping, sky_uv(direction), 0.0).rgb;
}

fn sky_irradiance(normal: vec3f) -> vec3f {
    return max(daylight.sky + daylight.sky_slope * normal, vec3f(0.0));
}

fn cloud_thickness(place: vec2f, footprint: f32) -> f32 {
    let billows = noise_at(place, 16384.0, footprint).x + 0.28 * noise_at(skewed(place), 2048.0, footprint).w;
    return billows + 1.35 * frame.cloud_cover - 0.72;
}

// A thin layer on a curved shell, lit by how much cloud lies towards the sun. `blur` is in radians.
fn cloudy_sky(direction: vec3f, blur: f32) -> vec3f {
    let clear = clear_sky(direction);
    let metres = CLOUD_HEIGHT_METRES / (max(direction.y, 0.0) + 0.07);
    let place = direction.xz * metres + vec2f(frame.seconds[CURRENT] * 4.0, 3000.0);
    let footprint = blur * metres * metres / CLOUD_HEIGHT_METRES * 0.5;
    let thickness = cloud_thickness(place, footprint);
    let shading = cloud_thickness(place + frame.to_sun.xz * 260.0 - direction.xz * 120.0, 2.0 * footprint + 60.0);
    let lit = exp(-2.6 * max(shading, 0.0) - 0.8 * max(thickness, 0.0));
    let lining = 0.95 + 0.12 * forward_scattering(dot(direction, frame.to_sun), 0.6);
    let cloud = daylight.sun * lining * lit + sky_irradiance(UP) * (0.85 + 0.4 * lit);
    let share = ramp(0.0, 0.3, thickness) * ramp(0.0, 0.12, direction.y) * ramp(0.0, 0.05, frame.cloud_cover);
    return mix(clear, cloud, 0.95 * share);
}

fn seen_sky(direction: vec3f) -> vec3f {
    let cosine = dot(direction, frame.to_sun);
    let glare = 60.0 * ramp(0.99994, 0.99997, cosine) + 0.011 * forward_scattering(cosine, 0.95);
    return cloudy_sky(direction, 1.0 / frame.focal_pixels) + daylight.sun * glare;
}

const HAZE_HEIGHT_METRES = 900.0;

// Haze thins with height. Blue is scattered most, so distant land turns blue before it turns pale.
fn through_haze(radiance: vec3f, direction: vec3f, metres: f32) -> vec3f {
    let rise = abs(direction.y) * metres / HAZE_HEIGHT_METRES + 1e-3;
    let thickness = metres * frame.haze_per_metre * (1.0 - exp(-rise)) / rise;
    // Near air is lit by the blue sky above; only a long path is as pale as the horizon.
    let elevation = max(direction.y, 0.22 * exp(-2.0 * thickness));
    let air = clear_sky(direction_of(on_ground(direction.xz)) * sqrt(1.0 - elevation * elevation) + UP * elevation);
    return mix(air, radiance, exp(-thickness * vec3f(0.7, 0.9, 1.25)));
}
