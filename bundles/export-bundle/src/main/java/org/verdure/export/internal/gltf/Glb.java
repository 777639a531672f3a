package org.verdure.export.internal.gltf;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A binary glTF file being put together: JSON objects by collection, and one buffer. Keys are written sorted. */
final class Glb {
    private static final int MAGIC = 0x46546c67;
    private static final int JSON_CHUNK = 0x4e4f534a;
    private static final int BINARY_CHUNK = 0x004e4942;
    private static final int FLOAT = 5126;
    private static final int UNSIGNED_INT = 5125;
    private static final int VERTEX_BUFFER = 34962;
    private static final int INDEX_BUFFER = 34963;

    private final Map<String, List<Object>> collections = new TreeMap<>();
    private final List<byte[]> views = new ArrayList<>();
    private int bufferBytes;

    /** Adds to a top-level array, such as {@code meshes}, and returns the index there. */
    int add(String collection, Object entry) {
        List<Object> entries = collections.computeIfAbsent(collection, name -> new ArrayList<>());
        entries.add(sorted(entry));
        return entries.size() - 1;
    }

    /** Declares an extension, once however often it is called. */
    void uses(String extension) {
        if (!collections.getOrDefault("extensionsUsed", List.of()).contains(extension)) {
            add("extensionsUsed", extension);
        }
    }

    /** Adds an accessor of vectors, with their bounds. */
    int attribute(float[] values, int width) {
        byte[] bytes = new byte[4 * values.length];
        littleEndian(bytes).asFloatBuffer().put(values);
        double[] min = new double[width];
        double[] max = new double[width];
        for (int at = 0; at < values.length; at++) {
            min[at % width] = at < width ? values[at] : Math.min(min[at % width], values[at]);
            max[at % width] = at < width ? values[at] : Math.max(max[at % width], values[at]);
        }
        return add(
                "accessors",
                Map.of(
                        "bufferView",
                        view(bytes, Map.of("target", VERTEX_BUFFER)),
                        "componentType",
                        FLOAT,
                        "count",
                        values.length / width,
                        "type",
                        "VEC" + width,
                        "min",
                        Arrays.stream(min).boxed().toList(),
                        "max",
                        Arrays.stream(max).boxed().toList()));
    }

    int indices(int[] values) {
        byte[] bytes = new byte[4 * values.length];
        littleEndian(bytes).asIntBuffer().put(values);
        return add(
                "accessors",
                Map.of(
                        "bufferView",
                        view(bytes, Map.of("target", INDEX_BUFFER)),
                        "componentType",
                        UNSIGNED_INT,
                        "count",
                        values.length,
                        "type",
                        "SCALAR"));
    }

    /** Adds a repeating texture, and returns what a material refers to it by. */
    Map<String, Object> texture(String name, byte[] png) {
        int image = add("images", Map.of("name", name, "mimeType", "image/png", "bufferView", view(png, Map.of())));
        return Map.of("index", add("textures", Map.of("source", image)));
    }

    /** Writes the file, whose one scene holds these nodes. */
    void write(List<Integer> rootNodes, OutputStream out) throws IOException {
        Map<String, Object> document = new TreeMap<>(collections);
        document.put("asset", sorted(Map.of("version", "2.0", "generator", "Verdure")));
        document.put("buffers", List.of(Map.of("byteLength", bufferBytes)));
        document.put("scene", 0);
        document.put("scenes", List.of(Map.of("nodes", rootNodes)));
        byte[] json = JSON.std.asBytes(document);
        int jsonBytes = padded(json.length);
        out.write(littleEndian(new byte[20])
                .putInt(MAGIC)
                .putInt(2)
                .putInt(28 + jsonBytes + bufferBytes)
                .putInt(jsonBytes)
                .putInt(JSON_CHUNK)
                .array());
        writePadded(json, ' ', out);
        out.write(littleEndian(new byte[8])
                .putInt(bufferBytes)
                .putInt(BINARY_CHUNK)
                .array());
        for (byte[] view : views) {
            writePadded(view, 0, out);
        }
    }

    private int view(byte[] bytes, Map<String, Object> extras) {
        Map<String, Object> view = new TreeMap<>(extras);
        view.putAll(Map.of("buffer", 0, "byteOffset", bufferBytes, "byteLength", bytes.length));
        views.add(bytes);
        bufferBytes += padded(bytes.length);
        return add("bufferViews", view);
    }

    /** The order of {@code Map.of} changes from run to run, and the file must not. */
    private static Object sorted(Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<String, Object> copy = new TreeMap<>();
            map.forEach((key, entry) -> copy.put(String.valueOf(key), sorted(entry)));
            return copy;
        }
        return value instanceof List<?> list ? list.stream().map(Glb::sorted).toList() : value;
    }

    private static void writePadded(byte[] bytes, int filler, OutputStream out) throws IOException {
        out.write(bytes);
        for (int at = bytes.length; at < padded(bytes.length); at++) {
            out.write(filler);
        }
    }

    private static int padded(int bytes) {
        return (bytes + 3) & -4;
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
