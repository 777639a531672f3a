package org.verdure.tree.internal.texture;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.verdure.api.species.Bark;
import org.verdure.api.species.Foliage;
import org.verdure.api.species.Season;
import org.verdure.api.tree.Material;

/** Paints each material once, and shares it. Thread-safe. Keys are API records, which pin no departed bundle. */
public final class Materials {
    /** Each holds 2.7 MiB. The least recently used is dropped first. */
    private static final int CAPACITY = 64;

    private record LeafKey(Foliage foliage, LeafForm form, Season season) {}

    private final Map<Object, CompletableFuture<Material>> recent = new LinkedHashMap<>(CAPACITY, 0.75f, true);

    public Material bark(Bark bark) {
        return shared(bark, () -> BarkPainter.paint(bark));
    }

    public Material leaves(Foliage foliage, LeafForm form, Season season) {
        return shared(new LeafKey(foliage, form, season), () -> LeafPainter.paint(foliage, form, season));
    }

    /** Paints outside the lock, so that different materials are painted side by side. */
    private Material shared(Object key, Supplier<Material> painter) {
        CompletableFuture<Material> mine = new CompletableFuture<>();
        CompletableFuture<Material> earlier;
        synchronized (recent) {
            earlier = recent.putIfAbsent(key, mine);
            if (recent.size() > CAPACITY) {
                recent.remove(recent.keySet().iterator().next());
            }
        }
        return (earlier == null ? mine.completeAsync(painter, Runnable::run) : earlier).join();
    }
}
