package org.verdure.wind.internal;

import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.Designate;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.verdure.api.Require;
import org.verdure.api.physics.PhysicsInstant;
import org.verdure.api.physics.ReceiverState;
import org.verdure.api.physics.ReceiverStateOwner;

/** Wetness, snow and run-up that stay as they are set. It ranks below zero, so a host's own weather replaces it. */
@Component(
        immediate = true,
        configurationPid = "org.verdure.weather",
        configurationPolicy = ConfigurationPolicy.REQUIRE,
        property = "service.ranking:Integer=-1")
@Designate(ocd = FixedWeather.Config.class, factory = true)
public final class FixedWeather implements ReceiverStateOwner {
    /** The {@code weather} section. */
    @ObjectClassDefinition(name = "Weather", description = "The water and snow that plants and ground carry")
    public @interface Config {
        @AttributeDefinition(description = "From 0 for dry to 1 for soaked", min = "0", max = "1")
        double wetness() default 0;

        @AttributeDefinition(description = "From 0 for none to 1 for a full load", min = "0", max = "1")
        double snow() default 0;

        @AttributeDefinition(
                description = "How far above the sea waves wet the shore, in metres",
                min = "0",
                max = "50")
        double runUpMetres() default 0;
    }

    private record Setting(double wetness, double snow, double runUpMetres) {
        Setting {
            Require.within("wetness", wetness, 0, 1);
            Require.within("snow", snow, 0, 1);
            Require.within("runUpMetres", runUpMetres, 0, 50);
        }
    }

    private volatile Setting setting;

    public FixedWeather(double wetness, double snow, double runUpMetres) {
        setting = new Setting(wetness, snow, runUpMetres);
    }

    @Activate
    public FixedWeather(Config config) {
        this(config.wetness(), config.snow(), config.runUpMetres());
    }

    @Modified
    void modified(Config config) {
        setting = new Setting(config.wetness(), config.snow(), config.runUpMetres());
    }

    @Override
    public ReceiverState stateAt(PhysicsInstant instant, OptionalDouble seaLevel) {
        Setting now = setting;
        double wetBelow = seaLevel.isPresent() ? seaLevel.getAsDouble() + now.runUpMetres() : ReceiverState.NO_RUN_UP;
        return new ReceiverState(now.wetness(), now.snow(), wetBelow);
    }
}
