#import "Light.glsllib"

in vec3 ray;
out vec4 fragment;

void main() {
    fragment = vec4(mix(vec3(0.13, 0.3, 0.7), HAZE, exp(-3.5 * max(normalize(ray).y, 0.0))), 1.0);
}
