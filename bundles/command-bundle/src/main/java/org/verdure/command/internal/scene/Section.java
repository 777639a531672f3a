package org.verdure.command.internal.scene;

import java.util.Map;
import org.verdure.api.InvalidInputException;
import org.verdure.api.Spelling;

/**
 * One section of a scene file, which is one factory PID.
 *
 * @param isTerrain whether it supplies the ground, which a scene has only one of
 * @param keys by name: a list's name, then in the order of their declaration
 */
public record Section(String name, String description, boolean isTerrain, Map<String, Key> keys) {
    /** What a section's name follows in its factory PID. */
    public static final String PID_PREFIX = "org.verdure.";

    /** The key that tells a list's entries apart. */
    static final String NAME = "name";

    public String factoryPid() {
        return PID_PREFIX + name;
    }

    /** Whether the section holds named entries rather than settings. */
    public boolean isList() {
        return keys.containsKey(NAME);
    }

    Key key(String typed) {
        Key key = typed.equals(Key.ENABLED.name()) ? Key.ENABLED : keys.get(typed);
        if (key == null) {
            throw new InvalidInputException(
                    name + " has no key '" + typed + "'; " + Spelling.hint(typed, keys.keySet()));
        }
        return key;
    }
}
