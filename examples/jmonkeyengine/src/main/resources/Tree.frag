uniform sampler2D m_Colour;

in vec2 uv;
in float light;

out vec4 fragment;

void main() {
    vec4 colour = texture(m_Colour, uv);
    if (colour.a < 0.5) {
        discard;
    }
    fragment = vec4(colour.rgb * light, 1.0);
}
