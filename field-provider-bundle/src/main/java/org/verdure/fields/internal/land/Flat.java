package org.verdure.fields.internal.land;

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
import org.verdure.api.field.Lattice;
import org.verdure.api.field.ScalarField;

/** A level, dry square at elevation zero. */
@Component(
        service = FieldSource.class,
        immediate = true,
        configurationPid = "org.verdure.flat",
        configurationPolicy = ConfigurationPolicy.REQUIRE)
@Designate(ocd = Flat.Config.class, factory = true)
public final class Flat extends ProceduralTerrain {
    private static final int CELLS = 256;

    /** The {@code flat} section. */
    @ObjectClassDefinition(name = "Flat ground", description = "A level, dry square centred on the origin.")
    public @interface Config {
        @AttributeDefinition(description = "The length of a side, in metres.")
        double sizeMetres() default 400;

        @AttributeDefinition(description = "The share that is woodland: 0 is all meadow, and 1 unbroken forest.")
        double woodland() default 0.6;
    }

    @Activate
    public Flat(Config config) {
        this(config.sizeMetres(), config.woodland());
    }

    public Flat(double sizeMetres, double woodland) {
        super(Require.within("sizeMetres", sizeMetres, 1, 200_000), CELLS, Landscape.DRY.withWoodland(woodland));
    }

    @Override
    Map<Channel, ScalarField> make(Lattice lattice) {
        return Map.of(Channel.HEIGHT, (x, z) -> 0);
    }
}
