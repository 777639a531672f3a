uniform mat4 g_WorldMatrix;
uniform mat4 g_ViewProjectionMatrix;
uniform vec4 m_Bend;   // Bend: trunkX, trunkZ, limbX, limbZ
uniform vec4 m_Motion; // TreePose: droop, twig, flutter, squash
uniform vec3 m_Tree;   // height in metres, Beat.turns, scale

in vec3 inPosition;
in vec3 inNormal;
in vec2 inTexCoord;
in vec4 inTexCoord2; // PlantMesh.sway
in vec2 inTexCoord3; // PlantMesh.shade

out vec2 uv;
out float light;

const float TAU = 6.2831853;

float beatRadians(float cycles) {
    return TAU * fract(m_Tree.y * cycles);
}

// TreePose.deform, in GLSL. `rest` is from the root along the world's axes, and all lengths are world metres.
vec3 deform(vec3 rest, float limbMetres, float limbPhase, float twigMetres, float leafMetres) {
    float height = m_Tree.x;
    float up = clamp(rest.y / height, 0.0, 1.0);
    float bow = up * up;
    float sink = dot(m_Bend.xy, m_Bend.xy) * bow * up / (1.5 * height);

    float reach = min(limbMetres, 0.5 * height);
    float limb = reach * reach / (reach + 0.05 * height);
    float limbAngle = beatRadians(2.0 * floor(384.0 / sqrt(height) + 0.37) + 31.0) + TAU * limbPhase;
    float swing = limb * (1.0 + 0.6 * sin(limbAngle));
    float bob = limb * (0.5 * length(m_Bend.zw) * cos(limbAngle) - m_Motion.x);

    float place = dot(rest, vec3(1.0, 0.7, 1.3));
    vec2 angles = vec2(beatRadians(333.0) + 1.1 * place, beatRadians(1097.0) + 6.0 * place);
    vec2 shake = m_Motion.yz * min(vec2(twigMetres, leafMetres), vec2(2.0, 0.5));
    float side = 0.5 * dot(shake, cos(angles));

    vec2 across = rest.xz + m_Bend.xy * bow + m_Bend.zw * swing + vec2(side, -side);
    return vec3(across.x, (rest.y - sink + bob + dot(shake, sin(angles))) * (1.0 - m_Motion.w), across.y);
}

void main() {
    vec4 sway = inTexCoord2 * vec4(m_Tree.z, 1.0, m_Tree.z, m_Tree.z);
    vec3 offset = deform(mat3(g_WorldMatrix) * inPosition, sway.x, sway.y, sway.z, sway.w);
    gl_Position = g_ViewProjectionMatrix * vec4(g_WorldMatrix[3].xyz + offset, 1.0);
    float sun = max(0.0, dot(normalize(mat3(g_WorldMatrix) * inNormal), vec3(-0.55, 0.67, 0.5)));
    light = (0.3 + 0.7 * inTexCoord3.x) * (0.8 + 1.6 * sun);
    uv = inTexCoord;
}
