package org.verdure.interaction.internal;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.verdure.api.Saved;
import org.verdure.api.interaction.InteractionRecord;

/**
 * Every source's cursor, in two generations. Once the recent one is full, the sources that stayed silent all through it
 * are forgotten, so a game may name a new source for everything that it spawns.
 */
final class Cursors {
    static final int SOURCES_PER_GENERATION = 262_144;

    private Map<String, Cursor> recent = new HashMap<>();
    private Map<String, Cursor> silent = new HashMap<>();
    private @Nullable String lastSource;
    private @Nullable Cursor last;

    /** Says whether the key is new. */
    @SuppressWarnings("ReferenceEquality") // Another object of the same name is only searched for.
    boolean add(InteractionRecord.Key key) {
        // A source's records mostly come together, and among thousands of sources each search misses the cache.
        Cursor cursor = last;
        if (cursor == null || key.source() != lastSource) {
            cursor = cursorOf(key.source());
            last = cursor;
            lastSource = key.source();
        }
        return cursor.add(key.sequence());
    }

    private Cursor cursorOf(String source) {
        Cursor cursor = recent.get(source);
        if (cursor == null) {
            cursor = silent.remove(source);
            if (cursor == null) {
                cursor = new Cursor();
            }
            if (recent.size() >= SOURCES_PER_GENERATION) {
                silent = recent;
                recent = new HashMap<>();
            }
            recent.put(source, cursor);
        }
        return cursor;
    }

    long next(String source) {
        Cursor cursor = recent.containsKey(source) ? recent.get(source) : silent.get(source);
        return cursor == null ? 0 : cursor.next();
    }

    List<Map<String, Object>> serialize() {
        Map<String, Cursor> all = new HashMap<>(silent);
        all.putAll(recent);
        return all.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(entry -> {
                    Map<String, Object> saved = new LinkedHashMap<>();
                    saved.put("source", entry.getKey());
                    saved.put("runs", entry.getValue().runs());
                    return saved;
                })
                .toList();
    }

    void restore(List<Saved> saved) {
        saved.forEach(cursor -> recent.put(cursor.text("source"), Cursor.ofRuns(cursor.numbers("runs"))));
    }
}
