uniform sampler2D m_Colour;

in vec2 uv;

void main() {
#ifdef CUT_OUT
    if (texture(m_Colour, uv).a < 0.5) {
        discard;
    }
#endif
}
