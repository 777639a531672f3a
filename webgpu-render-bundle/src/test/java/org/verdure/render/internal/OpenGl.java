package org.verdure.render.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL15;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL32C;
import org.lwjgl.system.Configuration;
import org.verdure.api.engine.Glsl;

/** Runs vertex shaders on Mesa's OpenGL 3.2, with no window, and reads their output back. For one thread. */
final class OpenGl implements AutoCloseable {
    private static final int SURFACELESS_MESA = 0x31DD;

    private final long display;

    /** Skips the test on a machine without Mesa's EGL. In CI that is a failure. */
    OpenGl() {
        assumeTrue(
                Files.exists(Path.of("/usr/share/glvnd/egl_vendor.d/50_mesa.json")) || System.getenv("CI") != null,
                "Mesa's EGL is not installed");
        Configuration.OPENGL_CONTEXT_API.set("EGL");
        // LWJGL's checks refuse the null display and configuration that a context without a window has.
        Configuration.DISABLE_CHECKS.set(true);
        display = EGL15.neglGetPlatformDisplay(SURFACELESS_MESA, 0, 0);
        int[] major = {0};
        int[] minor = {0};
        assertThat(EGL15.eglInitialize(display, major, minor)).isTrue();
        EGL.createDisplayCapabilities(display, major[0], minor[0]);
        EGL15.eglBindAPI(EGL15.EGL_OPENGL_API);
        int[] version = {EGL15.EGL_CONTEXT_MAJOR_VERSION, 3, EGL15.EGL_CONTEXT_MINOR_VERSION, 2, EGL15.EGL_NONE};
        assertThat(EGL15.eglMakeCurrent(display, 0, 0, EGL15.eglCreateContext(display, 0, 0, version)))
                .isTrue();
        GL.createCapabilities();
        // Nothing is rasterised, but a draw still needs a complete framebuffer.
        GL32C.glBindFramebuffer(GL32C.GL_FRAMEBUFFER, GL32C.glGenFramebuffers());
        int target = GL32C.glGenRenderbuffers();
        GL32C.glBindRenderbuffer(GL32C.GL_RENDERBUFFER, target);
        GL32C.glRenderbufferStorage(GL32C.GL_RENDERBUFFER, GL32C.GL_RGBA8, 1, 1);
        GL32C.glFramebufferRenderbuffer(
                GL32C.GL_FRAMEBUFFER, GL32C.GL_COLOR_ATTACHMENT0, GL32C.GL_RENDERBUFFER, target);
        GL32C.glEnable(GL32C.GL_RASTERIZER_DISCARD);
    }

    /** Runs {@code body} on each {@code width} {@code vec4}s of input, as {@code data}; it sets {@code vec4 result}. */
    float[] run(String resource, String body, float[] input, int width) throws IOException {
        int program = link("#version 150\n" + source(resource) + "in vec4 data[" + width + "];\nout vec4 result;\n"
                + "void main() {\n" + body + "\ngl_Position = result;\n}");
        GL32C.glUseProgram(program);
        GL32C.glBindVertexArray(GL32C.glGenVertexArrays());
        GL32C.glBindBuffer(GL32C.GL_ARRAY_BUFFER, GL32C.glGenBuffers());
        GL32C.glBufferData(GL32C.GL_ARRAY_BUFFER, input, GL32C.GL_STATIC_DRAW);
        for (int slot = 0; slot < width; slot++) {
            GL32C.glEnableVertexAttribArray(slot);
            GL32C.glVertexAttribPointer(slot, 4, GL32C.GL_FLOAT, false, 16 * width, 16L * slot);
        }
        float[] output = new float[input.length / width];
        GL32C.glBindBufferBase(GL32C.GL_TRANSFORM_FEEDBACK_BUFFER, 0, GL32C.glGenBuffers());
        GL32C.glBufferData(GL32C.GL_TRANSFORM_FEEDBACK_BUFFER, output, GL32C.GL_STREAM_READ);
        GL32C.glBeginTransformFeedback(GL32C.GL_POINTS);
        GL32C.glDrawArrays(GL32C.GL_POINTS, 0, output.length / 4);
        GL32C.glEndTransformFeedback();
        GL32C.glGetBufferSubData(GL32C.GL_TRANSFORM_FEEDBACK_BUFFER, 0, output);
        assertThat(GL32C.glGetError()).isZero();
        return output;
    }

    private static int link(String source) {
        int shader = GL32C.glCreateShader(GL32C.GL_VERTEX_SHADER);
        GL32C.glShaderSource(shader, source);
        GL32C.glCompileShader(shader);
        assertThat(GL32C.glGetShaderInfoLog(shader)).isBlank();
        int program = GL32C.glCreateProgram();
        GL32C.glAttachShader(program, shader);
        GL32C.glBindAttribLocation(program, 0, "data");
        GL32C.glTransformFeedbackVaryings(program, "result", GL32C.GL_INTERLEAVED_ATTRIBS);
        GL32C.glLinkProgram(program);
        assertThat(GL32C.glGetProgramInfoLog(program)).isBlank();
        return program;
    }

    private static String source(String resource) throws IOException {
        try (InputStream text = Glsl.class.getResourceAsStream("/" + resource)) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Override
    public void close() {
        EGL15.eglMakeCurrent(display, 0, 0, 0);
        EGL15.eglTerminate(display);
    }
}
