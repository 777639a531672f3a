centroid in vec3 colour;
centroid in vec3 heart;
in vec2 onHead;
out vec4 fragment;

void main() {
    float radius = length(onHead);
    if (radius > 1.0) {
        discard;
    }
    fragment = vec4(radius < 0.35 ? heart : colour, 1.0);
}
