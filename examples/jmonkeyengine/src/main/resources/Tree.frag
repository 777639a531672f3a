#import "Light.glsllib"

uniform sampler2D m_Colour;
uniform sampler2D m_Surface;

in vec3 position;
in vec3 normal;
in vec2 uv;
centroid in vec3 tint;
centroid in vec2 skyAndTone;
out vec4 fragment;

void main() {
    vec4 colour = texture(m_Colour, uv);
    float translucency = texture(m_Surface, uv).a;
    vec3 albedo = toned(colour.rgb * tint, skyAndTone.y, translucency);
    fragment = vec4(lit(albedo, position, normalize(normal), skyAndTone.x, translucency), 1.0);
#ifdef CUT_OUT
    if (colour.a < 0.5) {
        discard;
    }
#endif
}
