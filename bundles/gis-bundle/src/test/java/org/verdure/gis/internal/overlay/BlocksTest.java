package org.verdure.gis.internal.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verdure.api.field.Block;
import org.verdure.api.field.FieldSource;
import org.verdure.api.field.HeightFunction;
import org.verdure.api.field.Site;
import org.verdure.api.math.Region;
import org.verdure.gis.internal.Tiffs;
import org.verdure.gis.internal.overlay.SiteSettings.Measure;
import org.verdure.gis.internal.terrain.TerrainFile;

/** Sites with a height, as outlines with roofs. */
class BlocksTest {
    private static final FieldSource LOCAL = new HeightFunction(Region.around(0, 0, 100), (x, z) -> 0);

    @TempDir
    Path folder;

    private Site.Footprint site(String properties, String type, String coordinates) throws IOException {
        String json = "{'type':'Feature','properties':{%s},'geometry':{'type':'%s','coordinates':%s}}"
                .formatted(properties, type, coordinates);
        Path file = Files.writeString(folder.resolve("site.geojson"), json.replace('\'', '"'));
        return new SiteLayer(SiteSettings.of(file)).footprintOn(LOCAL);
    }

    /** Checks that the rings and every triangle run the stated way round, and cover the same ground. */
    private static double squareMetres(List<Block> blocks) {
        double total = 0;
        for (Block block : blocks) {
            double[] corners =
                    block.rings().stream().flatMapToDouble(Arrays::stream).toArray();
            double roofed = 0;
            for (int at = 0; at < block.roof().length; at += 3) {
                double area = areaFromAbove(Arrays.stream(block.roof(), at, at + 3)
                        .boxed()
                        .flatMapToDouble(corner -> Arrays.stream(corners, 2 * corner, 2 * corner + 2))
                        .toArray());
                assertThat(area).isGreaterThan(-1e-6);
                roofed += area;
            }
            assertThat(block.rings().stream()
                            .mapToDouble(BlocksTest::areaFromAbove)
                            .sum())
                    .isCloseTo(roofed, within(1e-3));
            total += roofed;
        }
        return total;
    }

    private static double areaFromAbove(double[] ring) {
        double twice = 0;
        for (int at = 2; at + 2 < ring.length; at += 2) {
            twice += (ring[at + 1] - ring[1]) * (ring[at + 2] - ring[0])
                    - (ring[at] - ring[0]) * (ring[at + 3] - ring[1]);
        }
        return twice / 2;
    }

    @Test
    void aCourtyardIsLeftOpenWhicheverWayItsRingsRun() throws IOException {
        for (String rings : List.of(
                "[[[0,0],[40,0],[40,0],[40,40],[0,40]],[[10,10],[30,10],[30,30],[10,30]]]",
                "[[[0,40],[40,40],[40,0],[0,0]],[[10,30],[30,30],[30,10],[10,10]]]")) {
            List<Block> blocks = site("'building:levels':4", "Polygon", rings).blocksIn(LOCAL.extent());
            assertThat(blocks).singleElement().extracting(Block::heightMetres).isEqualTo(12.0);
            assertThat(squareMetres(blocks)).isEqualTo(1200);
        }
    }

    @Test
    void anOutlineThatCrossesItselfGivesBothHalves() throws IOException {
        Site.Footprint bow = site("'height':3", "Polygon", "[[[0,0],[20,20],[20,0],[0,20]]]");
        assertThat(squareMetres(bow.blocksIn(LOCAL.extent()))).isEqualTo(200);
    }

    @Test
    void linesAndPointsStandUpOnlyIfTheyHaveAHeight() throws IOException {
        Region all = LOCAL.extent();
        assertThat(site("", "LineString", "[[0,0],[60,0]]").blocksIn(all)).isEmpty();
        Site.Footprint wall = site("'height':2,'width':1", "LineString", "[[0,0],[60,0]]");
        assertThat(squareMetres(wall.blocksIn(all))).isBetween(60.0, 65.0);
        assertThat(wall.blocksIn(new Region(0, -9, 30, 9))).hasSize(2);
        assertThat(wall.blocksIn(new Region(30, -9, 60, 9))).hasSize(3);
        assertThat(squareMetres(site("'height':9,'radius':5", "Point", "[3,4]").blocksIn(all)))
                .isCloseTo(Math.PI * 25, within(4.0));
    }

    @Test
    void aMaskWithAHeightStandsUp() throws IOException {
        Path file = new Tiffs(20, 20, (column, row) -> column >= 3 && column < 13 && row < 5 ? 1 : 0)
                .at(0, 80, 4, 4)
                .write(folder.resolve("mask.tif"));
        SiteSettings flat = SiteSettings.of(file);
        SiteSettings raised = new SiteSettings(
                file, null, flat.mode(), List.of(), flat.width(), flat.radius(), new Measure("", 5), flat.setback());
        Site.Footprint mask = new SiteLayer(raised).footprintOn(LOCAL);
        assertThat(squareMetres(mask.blocksIn(new Region(-100, -100, 21, 100)))
                        + squareMetres(mask.blocksIn(new Region(21, -100, 100, 100))))
                .isEqualTo(800);
        assertThat(new SiteLayer(flat).footprintOn(LOCAL).blocksIn(LOCAL.extent()))
                .isEmpty();
    }

    @Test
    void monacosBuildingsAreAllRoofed() {
        Path monaco = Path.of(System.getProperty("verdure.data", ""), "monaco");
        assumeTrue(Files.isDirectory(monaco));
        TerrainFile terrain = new TerrainFile(monaco.resolve("utm32n_f32_tiled_deflate_p3.tif"));
        List<Block> blocks = new SiteLayer(SiteSettings.of(monaco.resolve("buildings.geojson")))
                .footprintOn(terrain)
                .blocksIn(terrain.extent());
        assertThat(blocks)
                .hasSizeGreaterThan(900)
                .anyMatch(block -> block.rings().size() > 1);
        assertThat(squareMetres(blocks) / blocks.size()).isBetween(200.0, 1000.0);
    }
}
