package org.verdure.tree.forest;

import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.Designate;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.verdure.api.InvalidInputException;
import org.verdure.api.PortableObject;
import org.verdure.api.placement.PlacementSettings;
import org.verdure.api.placement.Placer;
import org.verdure.api.scene.VegetationProvider;
import org.verdure.api.scene.World;
import org.verdure.api.tree.TreeGrower;

/** Plants one {@link Forest} in each world: an entry of a scene's {@code forests}. */
@Component(
        configurationPid = "org.verdure.forests",
        configurationPolicy = ConfigurationPolicy.REQUIRE,
        immediate = true)
@Designate(ocd = ForestProvider.Config.class, factory = true)
public final class ForestProvider implements VegetationProvider {
    private static final int UNSET = -1;
    private static final double FROM_LATITUDE = -99;

    /** The keys of one entry. */
    @ObjectClassDefinition(name = "Forests", description = "Trees and shrubs, placed by ecology.")
    public @interface Config {
        @AttributeDefinition(description = "Names this forest.")
        String name() default "forest";

        @AttributeDefinition(
                required = false,
                description =
                        "Species to use, each as oak or with a weight as oak=2. Empty for all that are installed.")
        String[] species() default {};

        @AttributeDefinition(description = "Trees a hectare in an upland wood; flat lowland woods have 60% of it.")
        double densityPerHectare() default PlacementSettings.DEFAULT_DENSITY;

        @AttributeDefinition(
                description = "Shrubs a hectare where they do best. None join a count or a uniform forest.")
        double shrubsPerHectare() default PlacementSettings.DEFAULT_SHRUBS;

        @AttributeDefinition(description = "Places exactly this many over the whole terrain; -1 to go by density.")
        int count() default UNSET;

        @AttributeDefinition(
                description = "What a count came to, as printed, to keep later edits local; -1 to work it out.")
        double rankThreshold() default UNSET;

        @AttributeDefinition(description = "natural: in woods and stands. uniform: evenly, wherever a stem can stand.")
        PlacementSettings.Distribution distribution() default PlacementSettings.Distribution.NATURAL;

        @AttributeDefinition(description = "With maxHeightMetres, replaces natural heights; 0 to keep them.")
        double minHeightMetres() default 0;

        @AttributeDefinition(description = "With minHeightMetres, replaces natural heights; 0 to keep them.")
        double maxHeightMetres() default 0;

        @AttributeDefinition(
                description =
                        "Mean annual temperature at sea level, which sets the species mix; -99 for the latitude's.")
        double seaLevelCelsius() default FROM_LATITUDE;

        @AttributeDefinition(description = "Varies this forest, along with the scene's seed.")
        int seed() default PlacementSettings.DEFAULT_SEED;

        @AttributeDefinition(
                description = "0 to 15, different for each forest of a scene; 0 also carries surveys and plantings.")
        int slot() default 0;

        @AttributeDefinition(description = "The most trees kept ready to draw, nearest first, at 16 bytes each.")
        int residentTrees() default ForestOptions.DEFAULT_RESIDENT_TREES;

        @AttributeDefinition(description = "About how many tree models are grown. More add variety and start-up time.")
        int prototypes() default ForestOptions.DEFAULT_PROTOTYPES;
    }

    private final Placer placer;
    private final TreeGrower grower;
    private final ForestOptions options;

    @Activate
    public ForestProvider(@Reference Placer placer, @Reference TreeGrower grower, Config config) {
        this(
                placer,
                grower,
                new ForestOptions(config.name(), settings(config), config.residentTrees(), config.prototypes()));
    }

    public ForestProvider(Placer placer, TreeGrower grower, ForestOptions options) {
        this.placer = placer;
        this.grower = new RememberingGrower(grower);
        this.options = options;
    }

    @Override
    public Stratum stratum() {
        return Stratum.WOODY;
    }

    @Override
    public Forest plant(World world) {
        try {
            options.placement().species().requireInstalled(world.species());
        } catch (InvalidInputException e) {
            throw new InvalidInputException("forest '" + options.name() + "': " + e.getMessage(), e);
        }
        return new Forest(PortableObject.OBJECT_PROTOCOL, placer, grower, world, options);
    }

    private static PlacementSettings settings(Config config) {
        PlacementSettings.Builder settings = PlacementSettings.builder()
                .species(config.species())
                .densityPerHectare(config.densityPerHectare())
                .shrubsPerHectare(config.shrubsPerHectare())
                .distribution(config.distribution())
                .seed(config.seed())
                .slot(config.slot());
        if (config.count() != UNSET) {
            settings.count(config.count());
        }
        if (config.rankThreshold() != UNSET) {
            settings.rankThreshold(config.rankThreshold());
        }
        if ((config.minHeightMetres() == 0) != (config.maxHeightMetres() == 0)) {
            throw new InvalidInputException("minHeightMetres and maxHeightMetres go together: set both, or neither");
        }
        if (config.maxHeightMetres() != 0) {
            settings.heights(config.minHeightMetres(), config.maxHeightMetres());
        }
        if (config.seaLevelCelsius() != FROM_LATITUDE) {
            settings.seaLevelCelsius(config.seaLevelCelsius());
        }
        return settings.build();
    }
}
