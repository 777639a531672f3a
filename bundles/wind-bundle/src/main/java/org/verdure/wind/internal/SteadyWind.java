package org.verdure.wind.internal;

import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.verdure.api.field.Fields;
import org.verdure.api.wind.WindField;

/** The same velocity everywhere and always. It reads only the speed and bearing of its settings. */
public final class SteadyWind implements WindField {
    private final WindSettings settings;
    private final float velocityX;
    private final float velocityZ;

    public SteadyWind(WindSettings settings) {
        this.settings = settings;
        velocityX = (float) (settings.metresPerSecond() * settings.downwindX());
        velocityZ = (float) (settings.metresPerSecond() * settings.downwindZ());
    }

    @Override
    public Vector3f velocityAt(Vector3dc position, double seconds, Vector3f dest) {
        return dest.set(velocityX, 0, velocityZ);
    }

    @Override
    public WindField over(Fields terrain) {
        return new SteadyWind(settings.prevailing(terrain.climate().windFromDegrees()));
    }
}
