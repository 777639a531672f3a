package org.verdure.fields.internal.water;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.verdure.api.Workers;
import org.verdure.api.field.Landscape;
import org.verdure.api.field.Lattice;
import org.verdure.api.field.ScalarField;
import org.verdure.fields.internal.grid.IntList;
import org.verdure.fields.internal.grid.Window;

/** All the water of one revision of a terrain, and the ground as the water has shaped it. */
public final class Waters {
    private final Lattice lattice;
    private final Landscape landscape;
    private final float[] heights;
    private final Flow flow;
    private final Ground ground;
    private final @Nullable Rivers rivers;

    private Waters(
            Lattice lattice, Landscape landscape, ScalarField given, float[] heights, @Nullable Sea sea, Flow flow) {
        this.lattice = lattice;
        this.landscape = landscape;
        this.heights = heights;
        this.flow = flow;
        ground = new Ground(lattice, given, sea, landscape.lakes() ? Lakes.find(lattice, heights, flow, sea) : null);
        rivers = landscape.riverHectares().isEmpty()
                ? null
                : new Rivers(
                        lattice,
                        ground,
                        RiverCourses.trace(
                                lattice, ground, flow, landscape.riverHectares().getAsDouble()));
    }

    /** {@code heights} are those of {@code given} on the lattice. */
    public static Waters of(
            Lattice lattice,
            Landscape landscape,
            ScalarField given,
            float[] heights,
            @Nullable Sea sea,
            Workers workers) {
        Flow flow = Flow.route(lattice, FilledSurface.flood(lattice, heights, sea), workers);
        return new Waters(lattice, landscape, given, heights, sea, flow);
    }

    /** The sea over heights that differ from these only within a window. */
    public @Nullable Sea seaOver(float[] newHeights, Window edited, Workers workers) {
        return Sea.isTouched(lattice, heights, newHeights, edited, landscape)
                ? Sea.find(lattice, newHeights, landscape, workers)
                : sea();
    }

    /** The same as {@link #of} would give, if heights and sea differ from these only within a window. */
    public Waters edited(ScalarField given, float[] newHeights, @Nullable Sea sea, Window edited) {
        IntList changed = new IntList();
        FilledSurface surface = flow.surface().repaired(newHeights, sea, edited, changed);
        return new Waters(lattice, landscape, given, newHeights, sea, flow.rerouted(surface, changed));
    }

    /** Where lakes or rivers differ from those of an earlier revision. */
    public Window freshDiffering(Waters earlier) {
        Lakes before = earlier.lakes();
        Lakes after = lakes();
        Window changed = differing(before == null ? null : before.levels(), after == null ? null : after.levels());
        return rivers == null || earlier.rivers == null ? changed : changed.union(rivers.differing(earlier.rivers));
    }

    public @Nullable Sea sea() {
        return ground.sea();
    }

    public @Nullable Lakes lakes() {
        return ground.lakes();
    }

    public Flow flow() {
        return flow;
    }

    public double heightAt(double x, double z) {
        return rivers == null ? ground.heightAt(x, z) : rivers.sample(x, z, false);
    }

    public double depthAt(double x, double z) {
        if (rivers != null) {
            return rivers.sample(x, z, true);
        }
        return sea() == null && lakes() == null ? -Ground.DRY_METRES : ground.depthOver(ground.heightAt(x, z), x, z);
    }

    /** The same, from what {@link #heightAt} gives here. */
    public double depthAt(double x, double z, double height) {
        return rivers != null && rivers.mayBeNear(x, z) ? rivers.sample(x, z, true) : ground.depthOver(height, x, z);
    }

    /** A quick test that needs no height. False means that no water is here or on a bank beside it. */
    public boolean mayBeNear(double x, double z) {
        Sea sea = sea();
        Lakes lakes = lakes();

        return (sea != null && sea.coastMetres()[lattice.nearest(x, z)] < 3 * lattice.cellMetres())
                || (lakes != null
                        && lattice.linear(lakes.levels(), x, z) > lattice.linear(heights, x, z) - Ground.DRY_METRES / 2)
                || (rivers != null && rivers.mayBeNear(x, z));
    }

    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (landscape.seaLevel().isPresent() && sea() == null) {
            notes.add("No sea: no ground at or below sea level reaches the terrain's edge.");
        }
        Lakes lakes = lakes();
        if (lakes != null) {
            notes.add("Lakes fill " + lakes.count() + (lakes.count() == 1 ? " basin." : " basins."));
        }
        double kilometres = rivers == null ? 0 : rivers.kilometres();
        if (kilometres > 0) {
            notes.add(String.format(Locale.ROOT, "Rivers run for %.1f km.", kilometres));
        }
        return notes;
    }

    /** Where another sea's shore or shelf differs from this one's. */
    public Window seaDiffering(@Nullable Sea after) {
        Sea before = sea();
        return differing(before == null ? null : before.coastMetres(), after == null ? null : after.coastMetres())
                .union(differing(
                        before == null ? null : before.shelfMetres(), after == null ? null : after.shelfMetres()));
    }

    private Window differing(float @Nullable [] before, float @Nullable [] after) {
        if (Arrays.equals(before, after)) {
            return Window.NONE;
        }
        return before == null || after == null ? Window.all(lattice) : Window.differing(before, after, lattice);
    }
}
