package org.verdure.api.field;

import org.verdure.api.Require;

/**
 * The long-run conditions that fields are derived under.
 *
 * @param windFromDegrees the compass bearing that the prevailing wind blows from: 270 is a westerly
 * @param seed varies the community field
 */
public record Climate(double windFromDegrees, int seed) {
    public Climate {
        Require.within("windFromDegrees", windFromDegrees, 0, 360);
    }
}
