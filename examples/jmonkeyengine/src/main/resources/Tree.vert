#import "org/verdure/api/engine/tree.glsl"

uniform mat4 g_ViewProjectionMatrix;
uniform vec4 m_LowTint;
uniform vec4 m_HighTint;

in vec3 inPosition;
in vec3 inNormal;
in vec2 inTexCoord;
in vec4 inTexCoord2; // PlantMesh.sway
in vec2 inTexCoord3; // PlantMesh.shade
in vec4 inInstanceData[6];

out vec3 position;
out vec3 normal;
out vec2 uv;
centroid out vec3 tint;
centroid out vec2 skyAndTone;

void main() {
    VerdureTree tree = verdure_tree(inInstanceData[0], inInstanceData[1], inInstanceData[2]);
    VerdurePose pose = verdure_pose(inInstanceData[3], inInstanceData[4], inInstanceData[5]);
    position = verdure_tree_vertex(tree, pose, inPosition, inTexCoord2);
    normal = verdure_turned(tree, inNormal);
    uv = inTexCoord;
    tint = mix(vec3(1.0), inTexCoord3.y < 0.5 ? m_LowTint.rgb : m_HighTint.rgb, abs(2.0 * inTexCoord3.y - 1.0));
    skyAndTone = vec2(inTexCoord3.x, tree.tone);
    gl_Position = g_ViewProjectionMatrix * vec4(position, 1.0);
}
