package org.verdure.api.interaction;

import java.util.Collections;
import java.util.List;

/**
 * What became of one batch.
 *
 * @param receipts one for each record, in the batch's order
 * @param account the totals of every batch so far, this one included
 */
public record InteractionBatchLedger(List<Receipt> receipts, List<Rejection> rejections, ImpulseAccount account) {
    public int count(Receipt receipt) {
        return Collections.frequency(receipts, receipt);
    }

    /** Why a record was refused. */
    public record Rejection(InteractionRecord.Key key, String reason) {}
}
