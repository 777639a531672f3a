package org.verdure.fields.internal.derive;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.verdure.api.InvalidInputException;
import org.verdure.api.Workers;
import org.verdure.api.field.Channel;
import org.verdure.api.field.Climate;
import org.verdure.api.field.Lattice;
import org.verdure.api.field.ScalarField;
import org.verdure.api.field.Site;
import org.verdure.api.math.Region;
import org.verdure.fields.internal.grid.Rows;
import org.verdure.fields.internal.grid.Window;
import org.verdure.fields.internal.water.Sea;
import org.verdure.fields.internal.water.Waters;

/**
 * One run of the stages from heights to baked planes. A first run and an update are the same code: each stage is given
 * the window that its inputs' changes can reach, which at first is everything, and keeps the rest from before.
 */
final class Derivation {
    /** Keeps the difference of any two filled levels within an int. */
    private static final double MAX_HEIGHT_METRES = 16_000;

    /** What a run leaves, for sampling and for the next update. */
    record Baked(
            float[] heights,
            float[] skyline,
            Waters waters,
            Plane surf,
            Map<Channel, Plane> planes,
            Community community) {
        Plane plane(Channel channel) {
            return Objects.requireNonNull(planes.get(channel));
        }
    }

    /** Fills a zeroed run of one row. */
    @FunctionalInterface
    private interface Stage {
        void fill(int row, int fromColumn, float[] dest);
    }

    private final Sources sources;
    private final Lattice lattice;
    private final Workers workers;
    private final Workers sourceWorkers;
    private final @Nullable Baked earlier;
    private final Map<Channel, Plane> planes = new EnumMap<>(Channel.class);
    private Window reached = Window.NONE;

    Derivation(Sources sources, @Nullable Baked earlier, Workers workers) {
        this.sources = sources;
        this.lattice = sources.lattice();
        this.earlier = earlier;
        this.workers = workers;
        this.sourceWorkers = sources.isThreadSafe() ? workers : Workers.CALLER;
    }

    /** Everything that the run has recomputed. */
    Window reached() {
        return reached;
    }

    /**
     * @param edited where any source has changed
     * @param built where obstacles have come or gone
     */
    Baked run(Window edited, Window built, Site.Footprint sites, Climate climate) {
        ScalarField given = Objects.requireNonNull(sources.supplied(Channel.HEIGHT));
        float[] heights = sample(given, edited);
        Sea sea = earlier == null
                ? Sea.find(lattice, heights, sources.landscape(), workers)
                : earlier.waters.seaOver(heights, edited, workers);
        Window coast = earlier == null ? edited : earlier.waters.seaDiffering(sea);
        float[] skyline = skyline(heights, sites, edited.union(built));
        Relief relief = new Relief(lattice, heights);
        Exposure exposure = new Exposure(lattice, heights, skyline, sea, climate.windFromDegrees(), isSouthern());
        Patches patches =
                new Patches(lattice, sources.extent(), sources.landscape().woodland(), climate.seed());
        Plane surf = bake(
                earlier == null ? new Plane(lattice, 0, 1) : earlier.surf,
                exposure.downwindOf(coast),
                exposure::surf,
                null);
        Window shaped = edited.grown(relief.reachCells(), lattice);
        Window raised = edited.union(built).union(coast);
        Window shaded = exposure.shadedBy(raised).union(shaped);

        // Drainage mostly runs on one thread, so the stages that do not need it run beside it.
        AtomicReference<@Nullable Waters> routed = new AtomicReference<>();
        sourceWorkers.forEach(2, branch -> {
            if (branch == 0) {
                routed.set(
                        earlier == null
                                ? Waters.of(lattice, sources.landscape(), given, heights, sea, workers)
                                : earlier.waters.edited(given, heights, sea, edited.union(coast)));
            } else {
                bake(Channel.SLOPE, shaped, relief::slope);
                Plane cavity = bake(Channel.CAVITY, shaped, relief::cavity);
                bake(Channel.LIGHT, shaded, (row, from, dest) -> exposure.light(relief, cavity, row, from, dest));
                bakeWindward(exposure, patches, surf, exposure.downwindOf(raised), shaped);
            }
        });
        Waters waters = Objects.requireNonNull(routed.get());
        bakeWetness(waters, relief, heights, edited, shaded);
        return new Baked(heights, skyline, waters, surf, planes, patches.community(plane(Channel.COMMUNITY)));
    }

    private void bakeWindward(Exposure exposure, Patches patches, Plane surf, Window blown, Window shaped) {
        Plane shelter = bake(Channel.SHELTER, blown, exposure::shelter);
        Plane salt = bake(Channel.SALT, blown, (row, from, dest) -> exposure.salt(surf, shelter, row, from, dest));
        Plane cavity = plane(Channel.CAVITY);
        Plane before =
                earlier == null ? new Plane(lattice, -Patches.LIMIT, Patches.LIMIT) : earlier.plane(Channel.COMMUNITY);
        planes.put(
                Channel.COMMUNITY,
                bake(
                        before,
                        shaped.union(blown),
                        (row, from, dest) -> patches.fill(cavity, salt, row, from, dest),
                        null));
    }

    private void bakeWetness(Waters waters, Relief relief, float[] heights, Window edited, Window shaded) {
        Window drained = edited.union(waters.flow().changed()).grown(2, lattice);
        Window fresh = earlier == null ? edited : waters.freshDiffering(earlier.waters);
        Plane wetness =
                bake(Channel.DRAINAGE, drained, (row, from, dest) -> relief.wetness(waters.flow(), row, from, dest));
        Moisture moisture = new Moisture(
                lattice,
                heights,
                waters.lakes(),
                wetness,
                plane(Channel.SLOPE),
                plane(Channel.CAVITY),
                plane(Channel.LIGHT));
        bake(Channel.MOISTURE, drained.grown(1, lattice).union(shaded).union(fresh), moisture::fill);
    }

    private Plane plane(Channel channel) {
        return Objects.requireNonNull(planes.get(channel));
    }

    private boolean isSouthern() {
        Region extent = sources.extent();
        return sources.terrain()
                .georeference()
                .lonLatFromWorld(extent.centreX(), extent.centreZ())
                .map(lonLat -> lonLat.y < 0)
                .orElse(false);
    }

    private float[] sample(ScalarField given, Window edited) {
        float[] heights = earlier == null ? new float[lattice.size()] : earlier.heights.clone();
        Rows.forEach(edited, sourceWorkers, row -> {
            double z = lattice.z(row);
            for (int column = edited.fromColumn(); column < edited.toColumn(); column++) {
                double height = given.at(lattice.x(column), z);
                if (!(Math.abs(height) <= MAX_HEIGHT_METRES)) {
                    throw new InvalidInputException(String.format(
                            Locale.ROOT,
                            "the terrain's height at x %.1f, z %.1f is %s: heights must be metres within ±%.0f",
                            lattice.x(column),
                            z,
                            height,
                            MAX_HEIGHT_METRES));
                }
                heights[row * lattice.columns() + column] = (float) height;
            }
        });
        return heights;
    }

    private float[] skyline(float[] heights, Site.Footprint sites, Window changed) {
        Region obstacles = sites.obstacles().orElse(null);
        if (obstacles == null) {
            return heights;
        }
        float[] skyline = earlier == null ? heights.clone() : earlier.skyline.clone();
        double reach = lattice.cellMetres() / 2;
        Rows.forEach(changed, workers, row -> {
            for (int column = changed.fromColumn(); column < changed.toColumn(); column++) {
                double x = lattice.x(column);
                double z = lattice.z(row);
                int index = row * lattice.columns() + column;
                skyline[index] = heights[index]
                        + (obstacles.distanceTo(x, z) <= reach ? (float) sites.heightNear(x, z, reach) : 0);
            }
        });
        return skyline;
    }

    private Plane bake(Channel channel, Window window, Stage stage) {
        Plane before = earlier == null ? new Plane(lattice, channel.min(), channel.max()) : earlier.plane(channel);
        Plane plane = bake(before, window, stage, sources.supplied(channel));
        planes.put(channel, plane);
        return plane;
    }

    /** What is supplied is baked in too, so that the later stages follow it. */
    private Plane bake(Plane before, Window window, Stage stage, @Nullable ScalarField supplied) {
        Plane plane = earlier == null || window.isEmpty() ? before : before.copy();
        reached = reached.union(window);
        Rows.forEach(window, supplied == null ? workers : sourceWorkers, row -> {
            float[] values = new float[window.toColumn() - window.fromColumn()];
            stage.fill(row, window.fromColumn(), values);
            for (int at = 0; supplied != null && at < values.length; at++) {
                double value = supplied.at(lattice.x(window.fromColumn() + at), lattice.z(row));
                values[at] = Double.isNaN(value) ? values[at] : (float) value;
            }
            plane.set(row * lattice.columns() + window.fromColumn(), values);
        });
        return plane;
    }
}
