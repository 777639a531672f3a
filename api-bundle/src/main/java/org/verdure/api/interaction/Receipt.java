package org.verdure.api.interaction;

/** The answer to one submitted record. */
public enum Receipt {
    ACCEPTED,
    /** It began before the last committed step ended. What lies in the past is lost, and the rest applies. */
    LATE,
    /** Its key has been seen before, so it does nothing. */
    DUPLICATE,
    /** It does nothing and its key stays free. The ledger gives the reason. */
    REJECTED
}
