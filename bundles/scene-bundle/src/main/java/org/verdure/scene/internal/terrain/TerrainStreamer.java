package org.verdure.scene.internal.terrain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.verdure.api.Workers;
import org.verdure.api.field.Fields;
import org.verdure.api.scene.TerrainLevel;
import org.verdure.api.scene.TerrainTile;
import org.verdure.api.scene.TerrainView;

/**
 * Keeps a world's terrain view centred on the focus. Views are replaced whole, so levels always agree, and the tiles of
 * the view before are kept, so a focus that hovers on a boundary costs nothing. Used by one thread at a time.
 */
public final class TerrainStreamer {
    private record Built(@Nullable Window window, TerrainView view, Map<Window.Key, TerrainTile> tiles) {}

    private static final Built NOTHING = new Built(null, TerrainView.NONE, Map.of());

    private final Fields fields;
    private final TileSampler sampler;
    private final Workers workers;
    private Built current = NOTHING;
    private Built previous = NOTHING;
    private @Nullable CompletableFuture<Built> job;
    private volatile boolean stopped;

    public TerrainStreamer(Fields fields, TileSampler sampler, Workers workers) {
        this.fields = fields;
        this.sampler = sampler;
        this.workers = workers;
    }

    public TerrainView view() {
        return current.view();
    }

    /**
     * Before the first view, takes over the tiles of the revision before that its edit cannot have changed.
     *
     * @param reachMetres how far past the invalidated fields the canopy and cover can have changed
     */
    public void inherit(TerrainView before, double reachMetres) {
        Map<Window.Key, TerrainTile> kept = new HashMap<>();
        for (TerrainLevel level : before.levels()) {
            for (TerrainTile tile : level.tiles()) {
                Window.Key key = Window.Key.of(level.cellMetres(), tile.column(), tile.row());
                if (!key.isNear(fields.invalidated(), reachMetres)) {
                    kept.put(key, tile);
                }
            }
        }
        current = new Built(null, TerrainView.NONE, kept);
    }

    /** Takes a finished view and starts on the next, without waiting. It throws if the last one failed. */
    public void follow(Vector3dc focus) {
        adoptFinished();
        Window window = Window.around(focus, fields);
        if (job == null && !window.equals(current.window())) {
            // One core is left to the thread that is drawing.
            Workers spare = new Workers(workers.executor(), Math.max(1, workers.parallelism() - 1));
            Map<Window.Key, TerrainTile> recent = current.tiles();
            Map<Window.Key, TerrainTile> older = previous.tiles();
            job = CompletableFuture.supplyAsync(() -> build(window, recent, older, spare), workers.executor());
            adoptFinished();
        }
    }

    /** Blocks until the view is centred on the focus. */
    public void settle(Vector3dc focus) {
        if (job != null) {
            job.cancel(false);
            job = null;
        }
        Window window = Window.around(focus, fields);
        if (!window.equals(current.window())) {
            adopt(build(window, current.tiles(), previous.tiles(), workers));
        }
    }

    /** Makes any job give up at its next tile. */
    public void stop() {
        stopped = true;
    }

    private void adoptFinished() {
        CompletableFuture<Built> finished = job;
        if (finished != null && finished.isDone()) {
            job = null;
            adopt(finished.join());
        }
    }

    private void adopt(Built built) {
        previous = current;
        current = built;
    }

    private Built build(
            Window window, Map<Window.Key, TerrainTile> recent, Map<Window.Key, TerrainTile> older, Workers threads) {
        List<Window.Level> levels = window.levels(fields.extent());
        List<Window.Key> keys =
                levels.stream().flatMap(level -> level.keys().stream()).toList();
        TerrainTile[] made = new TerrainTile[keys.size()];
        threads.forEach(keys.size(), index -> {
            if (stopped) {
                throw new CancellationException("the world was retired");
            }
            Window.Key key = keys.get(index);
            TerrainTile known = recent.containsKey(key) ? recent.get(key) : older.get(key);
            made[index] = known != null ? known : sampler.sample(key.column(), key.row(), key.cellMetres());
        });
        Map<Window.Key, TerrainTile> tiles = new HashMap<>();
        for (int index = 0; index < made.length; index++) {
            tiles.put(keys.get(index), made[index]);
        }
        List<TerrainLevel> filled = levels.stream()
                .map(level -> new TerrainLevel(
                        level.cellMetres(),
                        level.firstColumn(),
                        level.firstRow(),
                        level.keys().stream().map(tiles::get).toList()))
                .toList();
        return new Built(window, new TerrainView(fields.extent(), fields.seaLevel(), filled), tiles);
    }
}
