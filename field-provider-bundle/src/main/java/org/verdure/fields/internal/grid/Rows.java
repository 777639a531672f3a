package org.verdure.fields.internal.grid;

import java.util.function.IntConsumer;
import org.verdure.api.Workers;

/** Shares out the rows of a window in bands, so that each thread reads memory that it has just read. */
public final class Rows {
    private static final int BAND = 16;

    private Rows() {}

    public static void forEach(Window window, Workers workers, IntConsumer task) {
        if (window.isEmpty()) {
            return;
        }
        workers.forEach((window.toRow() - window.fromRow() + BAND - 1) / BAND, band -> {
            int first = window.fromRow() + band * BAND;
            for (int row = first; row < Math.min(first + BAND, window.toRow()); row++) {
                task.accept(row);
            }
        });
    }
}
