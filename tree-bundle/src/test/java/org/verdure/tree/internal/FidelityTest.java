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
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verdure.api.species.Age;
import org.verdure.api.species.Season;
import org.verdure.api.tree.PlantMesh;
import org.verdure.api.tree.Slots;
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

    @Test
    void verticesTellTheirSlotsAndContinuations() {
        TreeDetail ash = Arboretum.full(Arboretum.LIBRARY.named("ash-medium"), 0, Age.MATURE, Season.SUMMER);
        short[] bark = ash.bark().slots();
        short[] leaves = ash.leaves().slots();
        int trunk = 13 * 13;
        int limb = 9 * 7;

        assertThat(bark[trunk - 1]).isEqualTo(Slots.NONE);
        assertThat(IntStream.range(0, 7).map(child -> Slots.along(bark[2 * trunk + child * limb])))
                .containsExactly(1, 2, 3, 4, 5, 6, 7);
        assertThat(IntStream.range(0, 7).map(child -> Slots.around(bark[2 * trunk + child * limb]) - 1))
                .containsExactly(4, 3, 0, 1, 6, 5, 2);
        assertThat(IntStream.range(0, bark.length).filter(vertex -> Slots.isContinuation(bark[vertex])))
                .hasSize(3 * trunk + 2 * 7 * limb + 32 * 7 * 5);
        assertThat(IntStream.range(0, leaves.length).filter(vertex -> Slots.isContinuation(leaves[vertex])))
                .hasSize(40 * 17 * 8);
        assertThat(IntStream.range(0, 17).map(leaf -> Slots.along(leaves[8 * leaf])))
                .isEqualTo(IntStream.range(0, 17).boxed().toList());
    }

    @Test
    void aCardsFlutterWeightIsItsLeafVAtEveryLevel() {
        TreeModel ash = Arboretum.GROWER.grow(Arboretum.LIBRARY.named("ash-medium"), 0, Age.MATURE, Season.SUMMER);

        for (TreeDetail detail : ash.details()) {
            PlantMesh leaves = detail.leaves();
            assertThat(IntStream.range(0, leaves.vertexCount()))
                    .allMatch(vertex -> leaves.sway()[4 * vertex + 3] == 1 - leaves.uvs()[2 * vertex + 1]);
            assertThat(detail.bark().sway()).containsOnly(0);
        }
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
