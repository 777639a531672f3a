package org.verdure.gis.internal.crs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.verdure.api.InvalidInputException;

class CrsTest {
    private static Vector2d lonLat(Crs crs, double easting, double northing) {
        return new Transform(crs, Crs.wgs84()).apply(new Vector2d(easting, northing));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "EPSG:26917",
                "epsg:26917",
                "26917",
                "EPSG:26917+5703",
                "urn:ogc:def:crs,crs:EPSG::26917,crs:EPSG::5703",
                "urn:ogc:def:crs:EPSG::26917",
                "http://www.opengis.net/def/crs/EPSG/0/26917"
            })
    void codesAreReadInEverySpelling(String text) {
        assertThat(Crs.parse(text).name()).isEqualTo("EPSG:26917");
    }

    @ParameterizedTest
    @CsvSource({
        "4326, 180, -16.8, 180.1",
        "3857, 20037508.34, -1897568, 20048640.29",
        "3395, 20037508.34, -1885220, 20048640.29"
    })
    void aMapRunsOnPastTheAntimeridian(int code, double seam, double northing, double beyond) {
        Crs crs = Crs.parse("EPSG:" + code);
        MapGeoreference terrain = new MapGeoreference(crs, seam, northing);
        Reprojection layer = Reprojection.onto(terrain, Crs.wgs84(), "roads.geojson");

        Vector2d place = layer.world(-179.9, -16.8, new Vector2d());

        assertThat(place.distance(terrain.worldFromMap(beyond, northing, new Vector2d())))
                .isLessThan(20);
        assertThat(place.distance(layer.world(179.9, -16.8, new Vector2d()))).isCloseTo(21_320, within(50.0));
        assertThat(lonLat(crs, beyond, northing).x).isCloseTo(-179.9, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "26917, 747375, 4309155",
        "2263, 990000, 200000",
        "3035, 4100000, 2300000",
        "27700, 400000, 300000",
        "5070, -500000, 1900000"
    })
    void textWithoutItsCodeDescribesTheSameSystem(int code, double easting, double northing) {
        Crs registered = Crs.parse("EPSG:" + code);
        Crs described = Crs.parse(registered.wellKnownTextAt(0, 0).replaceAll(", AUTHORITY\\[[^]]*]", ""));
        assertThat(described.name()).startsWith("+proj");
        assertThat(lonLat(described, easting, northing).distance(lonLat(registered, easting, northing)))
                .isLessThan(1e-6);
        assertThat(Crs.parse(Crs.parse(described.name()).wellKnownTextAt(0, 0)).name())
                .isEqualTo(described.name());
    }

    /** The table's figures are from gdaltransform 3.6.2, with the German, French, Swiss and New Zealand grid files. */
    @ParameterizedTest(name = "{0} in {1}")
    @CsvFileSource(resources = "national-grids.txt", delimiter = '|', quoteCharacter = '`')
    void placesAreWhereGdalPutsThem(
            String place,
            String code,
            double longitude,
            double latitude,
            double easting,
            double northing,
            double toleranceMetres,
            @Nullable String esriText) {
        for (String text : esriText == null ? List.of(code) : List.of(code, esriText)) {
            MapGeoreference map = new MapGeoreference(Crs.parse(text), easting, northing);
            Reprojection degrees = Reprojection.onto(map, Crs.wgs84(), "layer");
            Vector2d expected = map.worldFromMap(easting, northing, new Vector2d());

            assertThat(degrees.world(longitude, latitude, new Vector2d()).distance(expected))
                    .as(text)
                    .isLessThan(toleranceMetres);
            assertThat(degrees.map(expected.x, expected.y, new Vector2d()).distance(longitude, latitude))
                    .as(text)
                    .isLessThan(toleranceMetres / 111_000 / Math.cos(Math.toRadians(latitude)));
        }
    }

    @Test
    void aDatumWithNoKnownShiftTakesOnlyLayersOnItself() {
        MapGeoreference map = new MapGeoreference(Crs.parse("EPSG:2334"), 20_500_000, 4_400_000);

        assertThat(map.caveat().orElseThrow()).contains("no known shift");
        assertThat(Reprojection.onto(map, Crs.parse("EPSG:4610"), "a").world(117, 40, new Vector2d()).x)
                .isCloseTo(20_500_000, within(1e-3));
        assertThatThrownBy(() -> Reprojection.onto(map, Crs.wgs84(), "a"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("no shift is known", "EPSG:2334", "+towgs84");
    }

    @Test
    void textForOtherProgramsCarriesTheLocalShiftAndTheCode() {
        String text = new MapGeoreference(Crs.parse("EPSG:5514"), -260_000, -1_240_000)
                .wellKnownText()
                .orElseThrow();

        assertThat(text).contains("+towgs84=485,169.5,483.8,").doesNotContain("589");
        assertThat(Crs.parse(text).name()).isEqualTo("EPSG:5514");
    }

    @Test
    void aRoughShiftIsMentioned() {
        assertThat(new MapGeoreference(Crs.parse("EPSG:26717"), 747_000, 4_309_000).caveat())
                .hasValueSatisfying(note -> assertThat(note).contains("only to about"));
        assertThat(new MapGeoreference(Crs.parse("EPSG:5514"), -740_000, -1_040_000).caveat())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "EPSG:5880",
                "EPSG:29873",
                "EPSG:3140",
                "EPSG:4978",
                "EPSG:99999",
                "UTM",
                "+proj=nonsense",
                "PROJCS[\"x\"",
                "LOCAL_CS[\"site\"]"
            })
    void nonsenseIsRefused(String text) {
        assertThatThrownBy(() -> Crs.parse(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("CRS");
    }
}
