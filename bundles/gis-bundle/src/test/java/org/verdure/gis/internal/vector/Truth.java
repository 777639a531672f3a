package org.verdure.gis.internal.vector;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.verdure.api.Saved;

/** GDAL's figures for the sample data. */
public final class Truth {
    private Truth() {}

    public static Map<String, Saved> rasters(Path data) throws IOException {
        Map<String, Saved> rasters = new TreeMap<>();
        JsonTree.read(
                data.resolve("truth.json"),
                all -> ((Map<?, ?>) all).forEach((name, entry) -> {
                    if (entry instanceof Map<?, ?> figures && figures.containsKey("samples")) {
                        rasters.put(name.toString(), new Saved(figures));
                    }
                }));
        return rasters;
    }
}
