package org.verdure.viewer.internal;

import java.util.Locale;
import org.joml.Vector3d;
import org.verdure.api.render.Daylight;

/**
 * The time of day. A scene gives only where its sun stands, so this takes the day on which it would stand there at 45°
 * of latitude, and turns the sky about the pole from that moment.
 */
final class SunClock {
    private static final double RADIANS_PER_HOUR = Math.toRadians(15);
    private static final double TILT = Math.sqrt(0.5);
    /** The sine of a declination that no northern sun reaches. */
    private static final double SOUTHERN_SUN = 0.5;

    private final Daylight given;
    private final Vector3d toSun;
    /** 1 north of the equator, and -1 south of it. */
    private final int hemisphere;

    private Daylight daylight;

    SunClock(Daylight given) {
        this.given = given;
        daylight = given;
        toSun = Rig.facing(given.sunFromDegrees(), given.sunElevationDegrees());
        hemisphere = toSun.dot(0, TILT, -TILT) > SOUTHERN_SUN && toSun.z < 0 ? -1 : 1;
    }

    boolean startedFrom(Daylight scenes) {
        return given.equals(scenes);
    }

    Daylight daylight() {
        return daylight;
    }

    void advance(double hours) {
        toSun.rotateAxis(-hours * RADIANS_PER_HOUR, 0, hemisphere * TILT, -TILT);
        daylight = given.withSun(
                (Math.toDegrees(Math.atan2(toSun.x, -toSun.z)) + 360) % 360,
                Math.toDegrees(Math.atan2(toSun.y, Math.hypot(toSun.x, toSun.z))));
    }

    /** Solar time, such as 14:45. */
    String time() {
        double hours = 12 + Math.atan2(-toSun.x, toSun.dot(0, TILT, hemisphere * TILT)) / RADIANS_PER_HOUR;
        long minutes = Math.round(hours * 60);
        return String.format(Locale.ROOT, "%02d:%02d", minutes / 60 % 24, minutes % 60);
    }
}
