package example.crater;

import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.Designate;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.verdure.api.Require;
import org.verdure.api.field.Channel;
import org.verdure.api.field.FieldSource;
import org.verdure.api.field.Landscape;
import org.verdure.api.field.ScalarField;
import org.verdure.api.math.Noise;
import org.verdure.api.math.Region;

/** A flooded crater. It gives only heights; Verdure derives the rest. Its PID makes it the section {@code crater}. */
@Component(immediate = true, configurationPid = "org.verdure.crater", configurationPolicy = ConfigurationPolicy.REQUIRE)
@Designate(ocd = Crater.Config.class, factory = true)
public final class Crater implements FieldSource {
    @ObjectClassDefinition(description = "A ring of hills in the sea.")
    public @interface Config {
        @AttributeDefinition(description = "The rim's height above the sea.")
        double rimMetres() default 60;
    }

    private final double rimMetres;

    @Activate
    public Crater(Config config) {
        rimMetres = Require.within("rimMetres", config.rimMetres(), 1, 500);
    }

    @Override
    public Region extent() {
        return Region.around(0, 0, 900);
    }

    @Override
    public Map<Channel, ScalarField> channels() {
        return Map.of(Channel.HEIGHT, this::heightAt);
    }

    @Override
    public Landscape landscape() {
        return Landscape.DRY.withSea(0);
    }

    @Override
    public boolean isThreadSafe() {
        return true;
    }

    private double heightAt(double x, double z) {
        double offTheRim = (Math.sqrt(x * x + z * z) - 450) / 170;
        double roughness = 0.6 + 0.8 * Noise.fractal(1, x / 300, z / 300, 4);
        return (rimMetres + 12) * roughness * StrictMath.exp(-offTheRim * offTheRim) - 12;
    }
}
