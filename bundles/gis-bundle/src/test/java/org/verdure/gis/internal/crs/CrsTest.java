package org.verdure.gis.internal.crs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.joml.Vector2d;
import org.junit.jupiter.params.ParameterizedTest;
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
                "urn:ogc:def:crs:EPSG::26917",
                "http://www.opengis.net/def/crs/EPSG/0/26917"
            })
    void codesAreReadInEverySpelling(String text) {
        assertThat(Crs.parse(text).name()).isEqualTo("EPSG:26917");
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
        Crs described = Crs.parse(registered.wellKnownText().replaceAll(", AUTHORITY\\[[^]]*]", ""));
        assertThat(described.name()).startsWith("+proj");
        assertThat(lonLat(described, easting, northing).distance(lonLat(registered, easting, northing)))
                .isLessThan(1e-6);
        assertThat(Crs.parse(Crs.parse(described.name()).wellKnownText()).name())
                .isEqualTo(described.name());
    }

    @ParameterizedTest
    @ValueSource(strings = {"EPSG:99999", "UTM", "+proj=nonsense", "PROJCS[\"x\"", "LOCAL_CS[\"site\"]"})
    void nonsenseIsRefused(String text) {
        assertThatThrownBy(() -> Crs.parse(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("CRS");
    }
}
