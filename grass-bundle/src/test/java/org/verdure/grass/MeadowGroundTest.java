package org.verdure.grass;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.verdure.api.Workers;
import org.verdure.api.cover.Blade;
import org.verdure.api.cover.CoverContent;
import org.verdure.api.field.Climate;
import org.verdure.api.field.Fields;
import org.verdure.api.field.HeightFunction;
import org.verdure.api.field.Site;
import org.verdure.api.math.Region;
import org.verdure.api.scene.LayerStep;
import org.verdure.api.scene.World;
import org.verdure.api.species.Season;
import org.verdure.ecology.internal.EcologyPlacer;
import org.verdure.fields.internal.derive.Deriver;
import org.verdure.species.internal.Library;

/** A meadow on rolling ground with a path across it. */
class MeadowGroundTest {
    private static final Site.Footprint PATH = (x, z) -> Math.abs(x - 0.37 * z) < 0.8;

    private final AtomicInteger looks = new AtomicInteger();
    private final Fields fields = new Deriver()
            .derive(
                    List.of(new HeightFunction(
                            Region.around(0, 0, 30), (x, z) -> 300 + 0.1 * x + 0.4 * Math.sin(z / 5))),
                    List.of(Site.avoiding((x, z) -> looks.incrementAndGet() > 0 && PATH.covers(x, z))),
                    new Climate(270, 1),
                    Workers.CALLER);
    private final GrassPatch meadow = new GrassPatch(
            new World(fields, new Library().species(), List.of(), (x, z) -> 0, Season.SUMMER, 1, Workers.CALLER),
            new EcologyPlacer(),
            GrassSettings.DEFAULT.withSpecies("meadow-grass").withRadius(8, true));

    private CoverContent at(double x, double seconds) {
        return meadow.update(new LayerStep(new Vector3d(x, 302, 0), seconds, true));
    }

    @Test
    void denseGrassFollowsTerrainHeightPathsAndClumps() {
        List<Blade> blades = GrassPatchTest.blades(at(0, 0), 0.5);

        assertThat(blades).hasSizeGreaterThan(10_000).noneMatch(blade -> PATH.covers(blade.x(), blade.z()));
        assertThat(blades.stream()
                        .mapToDouble(blade -> Math.abs(blade.y() - fields.heightAt(blade.x(), blade.z())))
                        .max()
                        .orElseThrow())
                .isCloseTo(0, within(0.01));

        Map<List<Double>, List<Blade>> byTwoMetres = blades.stream()
                .filter(blade -> Math.abs(blade.x()) > 8)
                .collect(Collectors.groupingBy(blade -> List.of(Math.floor(blade.x() / 2), Math.floor(blade.z() / 2))));
        List<List<Blade>> thinnestFirst = new ArrayList<>(byTwoMetres.values());
        thinnestFirst.sort(Comparator.comparingInt(List::size));
        int fifth = thinnestFirst.size() / 5;
        List<Blade> thin = joined(thinnestFirst.subList(0, fifth));
        List<Blade> thick = joined(thinnestFirst.subList(thinnestFirst.size() - fifth, thinnestFirst.size()));
        assertThat(thick.size() / (double) thin.size())
                .as("thick clumps over thin")
                .isGreaterThan(1.5);
        assertThat(meanLength(thick) / meanLength(thin))
                .as("their length over that of thin")
                .isGreaterThan(1.08);
    }

    @Test
    void staticBladesAreNotMadeAgainFromFrameToFrame() {
        CoverContent first = at(0, 0);
        int firstLooks = looks.getAndSet(0);
        for (int frame = 1; frame <= 60; frame++) {
            assertThat(at(frame / 60.0, frame / 60.0)).isSameAs(first);
        }
        assertThat(looks).hasValue(0);

        // Patches are equal only if they share their arrays.
        assertThat(at(8, 2).patches())
                .filteredOn(first.patches()::contains)
                .hasSizeGreaterThan(first.patches().size() / 2);
        assertThat(looks.get()).isBetween(1, firstLooks / 2);
    }

    private static List<Blade> joined(List<List<Blade>> squares) {
        return squares.stream().flatMap(List::stream).toList();
    }

    private static double meanLength(List<Blade> blades) {
        return blades.stream().mapToDouble(Blade::lengthMetres).average().orElseThrow();
    }
}
