#import "org/verdure/api/engine/blade.glsl"
#import "Light.glsllib"

uniform mat4 g_ViewProjectionMatrix;
uniform mat4 g_ViewMatrix;
uniform float m_Seconds;
uniform sampler2D m_Wind;
uniform vec3 m_WindPlace;
uniform sampler2D m_Touch;
uniform vec3 m_TouchPlace;
uniform vec4 m_Colour;
uniform vec4 m_DryColour;
uniform vec4 m_PetalColour;
uniform vec4 m_HeartColour;
uniform float m_HeadRadius;
uniform vec3 m_Thinning;

in vec3 inPosition;
in vec4 inInstanceData[3];

centroid out vec3 colour;
centroid out vec3 heart;
out vec2 onHead;

vec3 gridAt(sampler2D grid, vec3 place, vec3 root) {
    return textureLod(grid, ((root.xz - place.xy) / place.z + 0.5) / vec2(textureSize(grid, 0)), 0.0).xyz;
}

void main() {
    VerdureBlade blade = verdure_blade(inInstanceData[0], inInstanceData[1], inInstanceData[2]);
    float metres = distance(blade.root, g_CameraPosition);
    vec3 touch = gridAt(m_Touch, m_TouchPlace, blade.root) * (1.0 - smoothstep(20.0, 26.0, metres));
    bool isHead = inPosition.z > 0.0;
    float t = isHead ? 1.0 : inPosition.y;
    vec3 position = verdure_blade_point(blade, gridAt(m_Wind, m_WindPlace, blade.root).xy, touch, m_Seconds, t);

    // Blades shrink away in turn with distance, and those that stay widen.
    float kept = min(m_Thinning.y / metres, 1.0);
    float share = kept * (1.0 - smoothstep(0.6 * m_Thinning.z, m_Thinning.z, metres));
    float size = clamp((share - float(gl_InstanceID) * m_Thinning.x) / (0.15 * kept), 0.0, 1.0);

    vec3 across = normalize(vec3(-blade.bend.y, 0.0, blade.bend.x) + 1e-4);
    vec3 normal = normalize(vec3(0.0, 1.5, 0.0) + across * inPosition.x * 0.6);
    onHead = isHead ? inPosition.xy : vec2(0.0);
    if (isHead) {
        float radius = m_HeadRadius * size * inversesqrt(kept);
        position += vec3(onHead * vec2(1.0, 0.75), 0.0) * mat3(g_ViewMatrix) * radius;
        colour = lit(m_PetalColour.rgb, position, normal, 1.0, 0.3);
        heart = lit(m_HeartColour.rgb, position, normal, 1.0, 0.3);
    } else {
        position += across * (0.5 * inPosition.x * blade.width * (1.0 - t * t) * size / kept);
        vec3 albedo = mix(m_Colour.rgb, m_DryColour.rgb, clamp(blade.dryness + 0.3 * (t * t - 0.55), 0.0, 1.0));
        // Trodden blades show their paler backs.
        albedo *= (0.65 + 0.7 * blade.chance) * (0.6 + 0.55 * t) * (1.0 + 0.7 * touch.z);
        colour = lit(albedo, position, normal, max(t, touch.z), 0.4);
        heart = colour;
    }
    gl_Position = g_ViewProjectionMatrix * vec4(position, 1.0);
}
