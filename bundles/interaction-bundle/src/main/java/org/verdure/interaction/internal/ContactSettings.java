package org.verdure.interaction.internal;

import org.verdure.api.Require;

/**
 * How contacts are taken and how plants recover.
 *
 * @param recoverySeconds how long trodden plants take to stand again
 * @param cellMetres the touch field's resolution. It shows 256 cells across, and remembers trails over four times that
 * @param recordsPerStep past this many, records that are due wait for a later step
 * @param waitingRecords past this many, the records that are least due are lost
 */
public record ContactSettings(double recoverySeconds, double cellMetres, int recordsPerStep, int waitingRecords) {
    static final double RECOVERY_SECONDS = 30;
    static final double CELL_METRES = 0.25;
    static final int RECORDS_PER_STEP = 16_384;
    static final int WAITING_RECORDS = 131_072;

    /** With more, a texel's sums could overflow. */
    private static final int MAX_RECORDS_PER_STEP = 32_768;

    public static final ContactSettings DEFAULT =
            new ContactSettings(RECOVERY_SECONDS, CELL_METRES, RECORDS_PER_STEP, WAITING_RECORDS);

    public ContactSettings {
        Require.within("recoverySeconds", recoverySeconds, 0.1, 600);
        Require.within("cellMetres", cellMetres, 0.05, 2);
        Require.within("recordsPerStep", recordsPerStep, 1, MAX_RECORDS_PER_STEP);
        Require.within("waitingRecords", waitingRecords, recordsPerStep, 1_000_000);
    }
}
