package org.verdure.render.internal.shader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class ShaderLibraryTest {
    private final ShaderLibrary library = new ShaderLibrary();

    ShaderLibraryTest() {
        library.define("shared", """
                const COUNT = 3u;
                struct Inner {
                    a: f32,
                    b: vec3f,
                }
                struct Outer {
                    first: vec2f,
                    // A comment: not a member,
                    inners: array<Inner, COUNT>,
                    last: u32,
                }
                var<uniform> unused: Inner;
                var<uniform> outer: Outer;
                var<storage, read_write> last: u32;
                """);
        library.define("kernel", """
                #import shared
                var<storage, read_write> result: u32;
                @compute @workgroup_size(1)
                fn main() {
                    result = outer.last; // unused
                }
                """);
    }

    @Test
    void keepsAndNumbersOnlyWhatAnEntryPointReaches() {
        ShaderLibrary.Shader shader = library.compose(List.of("kernel"), List.of("main"));
        assertThat(shader.resources()).containsExactly("result", "outer");
        assertThat(shader.wgsl())
                .contains("@binding(1) var<uniform> outer", "struct Inner")
                .doesNotContain("unused");
    }

    @Test
    void laysStructsOutByTheRulesOfWgsl() {
        Struct outer = Struct.of(library.layout("kernel", "Outer")).ints("last", 7);
        outer.element("inners", 2).floats("b", 1, 2, 3);
        assertThat(outer.words()).hasSize(32);
        assertThat(outer.words()[28]).isEqualTo(7);
        assertThat(Float.intBitsToFloat(outer.words()[4 + 16 + 4 + 2])).isEqualTo(3);
        assertThatThrownBy(() -> outer.floats("first", 1)).hasMessageContaining("first");
    }
}
