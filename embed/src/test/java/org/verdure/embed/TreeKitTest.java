package org.verdure.embed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.verdure.api.species.Age;
import org.verdure.api.species.Season;
import org.verdure.api.tree.TreeModel;
import org.verdure.tree.Tree;
import org.verdure.tree.TreeOptions;

class TreeKitTest {
    private static final TreeOptions HAZEL = TreeOptions.DEFAULT.withSpecies("hazel");

    private final TreeKit kit = new TreeKit();

    @Test
    void aKitsTreesShareTheirTextures() {
        assertThat(grow(HAZEL).leaves()).isSameAs(grow(HAZEL.withSeed(5)).leaves());
    }

    @Test
    void aFileDoesNotDependOnWhatItsKitWroteBefore() throws IOException {
        TreeModel summer = grow(HAZEL);
        TreeModel autumn = grow(HAZEL.withStage(Age.MATURE, Season.AUTUMN));
        byte[] first = glb(kit, summer);

        assertThat(glb(kit, autumn)).isEqualTo(glb(new TreeKit(), autumn));
        assertThat(glb(kit, summer)).isEqualTo(first);
    }

    private TreeModel grow(TreeOptions options) {
        try (Tree tree = kit.newTree(options)) {
            return tree.model();
        }
    }

    private static byte[] glb(TreeKit writer, TreeModel model) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        writer.writeGlb(model, file);
        return file.toByteArray();
    }
}
