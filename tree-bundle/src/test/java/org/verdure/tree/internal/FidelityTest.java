package org.verdure.tree.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verdure.api.species.Age;
import org.verdure.api.species.Season;
import org.verdure.api.tree.PlantMesh;
import org.verdure.api.tree.TreeDetail;
import org.verdure.api.tree.TreeModel;

class FidelityTest {
    @Test
    void ashMediumIsTheHistoricalTreeBitForBit() throws NoSuchAlgorithmException {
        TreeDetail ash = Arboretum.full(Arboretum.LIBRARY.named("ash-medium"), 0, Age.MATURE, Season.SUMMER);

        assertThat(ash.bark().vertexCount()).isEqualTo(6639);
        assertThat(ash.bark().triangleCount()).isEqualTo(9120);
        assertThat(ash.leaves().vertexCount()).isEqualTo(21_760);
        assertThat(ash.leaves().triangleCount()).isEqualTo(10_880);
        assertThat(ash.bark().bounds().maxY()).isEqualTo(80.29814147949219);
        assertThat(ash.leaves().bounds().maxY()).isEqualTo(83.69017028808594);
        assertThat(sha256(ash.bark())).isEqualTo("62c3e965d7d73e36d194e4cca02b4c2e03ca99ec1f6d39c09603c4161d0c198f");
        assertThat(sha256(ash.leaves())).isEqualTo("d4b77d7b38f90e1e8d6633306ba72b6fd4444519b7ad4886e1da1510e0424dcb");
    }

    /** The trellis preset's 168 extra triangles are its bars. */
    @ParameterizedTest
    @CsvSource({
        "oak_medium, 3166, 10640",
        "pine_medium, 10032, 9840",
        "aspen_medium, 5088, 2112",
        "bush_1, 8880, 4992",
        "trellis, 7776, 2688"
    })
    void aPresetHasTheTrianglesThatEzTreeGivesIt(String name, int bark, int leaves) {
        Path file = Path.of(System.getProperty("verdure.data"), "eztree", name + ".json");
        assumeTrue(Files.exists(file), "the real data is absent");

        TreeModel model = Arboretum.GROWER.grow(Arboretum.LIBRARY.read(file), 0, Age.MATURE, Season.SUMMER);

        assertThat(model.details().get(0).bark().triangleCount()).isEqualTo(bark);
        assertThat(model.details().get(0).leaves().triangleCount()).isEqualTo(leaves);
        assertThat(model.leaves().alphaTested()).isTrue();
        model.details().forEach(MeshChecks::isFinite);
    }

    private static String sha256(PlantMesh mesh) throws NoSuchAlgorithmException {
        ByteBuffer bytes = ByteBuffer.allocate(4 * mesh.positions().length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(mesh.positions());
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes.array()));
    }
}
