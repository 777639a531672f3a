package org.verdure.species.internal;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** Suggests what a mistyped word was meant to be. */
final class Spelling {
    private Spelling() {}

    /** Names the nearest valid word, then all of them. */
    static String hint(String typed, Collection<String> valid) {
        return valid.stream()
                .min(Comparator.comparingDouble(word -> unlikeness(typed, word)))
                .map(nearest -> "did you mean '" + nearest + "'? Valid here: " + String.join(", ", valid))
                .orElse("nothing is valid here");
    }

    /** Edit distance, with a word that only lacks its unit, as 'height' for 'heightMetres', counted as very near. */
    private static double unlikeness(String typed, String word) {
        String from = typed.toLowerCase(Locale.ROOT);
        String to = word.toLowerCase(Locale.ROOT);
        int[] row = new int[to.length() + 1];
        Arrays.setAll(row, column -> column);
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return Math.min(row[to.length()], row[Math.min(from.length(), to.length())] + 1.5);
    }
}
