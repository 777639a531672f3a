package org.verdure.api.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DaylightTest {
    /** Noon at each solstice, north and south; then three hours either side of noon on the equator at an equinox. */
    @ParameterizedTest
    @CsvSource({
        "12, 172, 48, 180, 65.44",
        "12, 355, 48, 180, 18.56",
        "12.01, 172, -35, 360, 31.56",
        "9, 81, 0, 90, 45",
        "15, 81, 0, 270, 45"
    })
    void theSunStandsWhereTheSkyPutsIt(double hour, int day, double latitude, double bearing, double elevation) {
        Daylight daylight = Daylight.DEFAULT.at(hour, day, latitude);
        assertThat(daylight.sunFromDegrees()).isCloseTo(bearing, within(0.5));
        assertThat(daylight.sunElevationDegrees()).isCloseTo(elevation, within(0.2));
    }

    @Test
    void atMidnightTheSunIsUnderThePole() {
        Daylight midnight = Daylight.DEFAULT.at(24, 355, 48);
        assertThat(midnight.sunFromDegrees()).isCloseTo(360, within(0.01));
        assertThat(midnight.sunElevationDegrees()).isCloseTo(-(90 - 48 + 23.44), within(0.2));
    }
}
