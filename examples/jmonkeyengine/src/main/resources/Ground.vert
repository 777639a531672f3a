uniform mat4 g_WorldMatrix;
uniform mat3 g_WorldMatrixInverseTranspose;
uniform mat4 g_ViewProjectionMatrix;

in vec3 inPosition;
in vec3 inNormal;
out vec3 position;
out vec3 normal;

void main() {
    position = (g_WorldMatrix * vec4(inPosition, 1.0)).xyz;
    normal = g_WorldMatrixInverseTranspose * inNormal;
    gl_Position = g_ViewProjectionMatrix * vec4(position, 1.0);
}
