#import "Light.glsllib"

uniform sampler2D m_Colour;
uniform sampler2D m_Shape;
uniform sampler2D m_Depth;

in vec3 position;
in vec2 uv;
flat in mat3 worldFromModel;
flat in float tone;
out vec4 fragment;

void main() {
    // Past the fourth mipmap, neighbouring pictures bleed into each other.
    float mip = min(log2(length(dFdx(uv)) * float(textureSize(m_Colour, 0).x)), 4.0);
    vec4 colour = textureLod(m_Colour, uv, mip);
    // Alpha is the true share that is covered, which falls as thin trunks and crowns blur.
    if (colour.a < 0.45 - 0.06 * max(mip, 0.0)) {
        discard;
    }
    vec4 shape = textureLod(m_Shape, uv, mip);
    float translucency = textureLod(m_Depth, uv, mip).g;
    vec3 normal = worldFromModel * normalize(2.0 * shape.xzy - 1.0);
    fragment = vec4(lit(toned(colour.rgb, tone, translucency), position, normal, shape.a, translucency), 1.0);
}
