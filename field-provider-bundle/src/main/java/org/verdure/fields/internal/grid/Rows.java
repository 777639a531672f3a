package org.verdure.fields.internal.grid;

import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.verdure.api.Workers;

/** Shares out the rows of a window in bands, so that each thread reads memory that it has just read. */
public final class Rows {
    private static final int BAND = 16;

    private Rows() {}

    public static void forEach(Window window, Workers workers, IntConsumer task) {
        forEachBand(window, workers, band -> {
            for (int row = band.fromRow(); row < band.toRow(); row++) {
                task.accept(row);
            }
        });
    }

    public static void forEachBand(Window window, Workers workers, Consumer<Window> task) {
        if (!window.isEmpty()) {
            workers.forEach((window.depth() + BAND - 1) / BAND, band -> {
                int first = window.fromRow() + band * BAND;
                task.accept(new Window(
                        window.fromColumn(), first, window.toColumn(), Math.min(first + BAND, window.toRow())));
            });
        }
    }
}
