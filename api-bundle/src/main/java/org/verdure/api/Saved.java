package org.verdure.api;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Typed access to saved state. A missing or mistyped entry is an {@link InvalidInputException} that names it. */
public record Saved(Map<?, ?> entries) {
    public boolean has(String key) {
        return entries.get(key) != null;
    }

    public String text(String key) {
        return as(String.class, key, entries.get(key));
    }

    /** The one of an enum's constants that an entry names. */
    public <E extends Enum<E>> E constant(String key, E[] constants) {
        String name = text(key);
        for (E constant : constants) {
            if (constant.name().equals(name)) {
                return constant;
            }
        }
        throw new InvalidInputException(
                "saved entry '" + key + "' must be one of " + List.of(constants) + ", but is " + name);
    }

    public boolean flag(String key) {
        return as(Boolean.class, key, entries.get(key));
    }

    public double number(String key) {
        return finite(key, entries.get(key));
    }

    public double[] numbers(String key) {
        return list(key).stream().mapToDouble(item -> finite(key, item)).toArray();
    }

    public Saved table(String key) {
        return new Saved(as(Map.class, key, entries.get(key)));
    }

    public List<Saved> tables(String key) {
        return list(key).stream()
                .map(item -> new Saved(as(Map.class, key, item)))
                .toList();
    }

    private List<?> list(String key) {
        return as(List.class, key, entries.get(key));
    }

    private static double finite(String key, @Nullable Object value) {
        return Require.finite(key, as(Number.class, key, value).doubleValue());
    }

    private static <T> T as(Class<T> type, String key, @Nullable Object value) {
        if (value == null || !type.isInstance(value)) {
            throw new InvalidInputException(
                    "saved entry '" + key + "' must be a " + type.getSimpleName() + ", but is " + value);
        }
        return type.cast(value);
    }
}
