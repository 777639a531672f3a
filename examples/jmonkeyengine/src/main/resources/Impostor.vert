#import "org/verdure/api/engine/tree.glsl"

uniform mat4 g_ViewProjectionMatrix;
uniform vec3 g_CameraPosition;
uniform vec2 m_Sphere;

in vec3 inPosition;
in vec4 inInstanceData[3];

out vec3 position;
out vec2 uv;
flat out mat3 worldFromModel;
flat out float tone;

void main() {
    VerdureTree tree = verdure_tree(inInstanceData[0], inInstanceData[1], inInstanceData[2]);
    position = verdure_impostor_vertex(tree, m_Sphere, g_CameraPosition - tree.root, inPosition.xy, uv);
    worldFromModel = mat3(verdure_turned(tree, vec3(1, 0, 0)), vec3(0, 1, 0), verdure_turned(tree, vec3(0, 0, 1)));
    tone = tree.tone;
    gl_Position = g_ViewProjectionMatrix * vec4(position, 1.0);
}
