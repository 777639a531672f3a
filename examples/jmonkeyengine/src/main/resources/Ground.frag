#import "Light.glsllib"

uniform sampler2D m_Cover;
uniform sampler2D m_Canopy;
uniform sampler2D m_Sward;
uniform vec4 m_SwardMean;
uniform vec2 m_Spans;

in vec3 position;
in vec3 normal;
out vec4 fragment;

const vec3 SOIL = vec3(0.05, 0.04, 0.02);

void main() {
    vec4 cover = texture(m_Cover, position.xz / m_Spans.x + 0.5);
    vec3 grain = texture(m_Sward, position.xz / m_Spans.y).rgb / m_SwardMean.rgb;
    // Near the camera this is the floor under real blades; further off it stands for their tops.
    float metres = distance(position, g_CameraPosition);
    float sky = mix(0.2, 0.55, smoothstep(8.0, 45.0, metres));
    // Where shadow maps end, the canopy's shade takes over.
    grain *= 1.0 - 0.8 * texture(m_Canopy, position.xz / m_Spans.x + 0.5).r * smoothstep(40.0, 90.0, metres);
    fragment = vec4(lit(mix(SOIL, cover.rgb, cover.a) * grain, position, normalize(normal), sky, 0.0), 1.0);
}
