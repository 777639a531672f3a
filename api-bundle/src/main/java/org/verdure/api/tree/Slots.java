package org.verdure.api.tree;

/**
 * Where a branch or a leaf sits on its parent, packed into a short. Slots count from 1, and start again after 127. The
 * trunk, roots, continuations and the leaf at a twig's very tip took none, and have 0.
 */
public final class Slots {
    public static final short NONE = 0;
    /** Set on a branch that carries on from its parent's tip, and on the leaves of such a branch. */
    public static final short CONTINUATION = 1 << 14;

    private static final int MOST = 127;

    private Slots() {}

    /** Packs two indices that count from 0. */
    public static short of(int along, int around) {
        return (short) ((1 + along % MOST) | (1 + around % MOST) << 7);
    }

    /** Which of the parent's stratified lengths it sprang from, counted from the base. */
    public static int along(short slots) {
        return slots & MOST;
    }

    /** Which of the angles about the parent it took. */
    public static int around(short slots) {
        return slots >> 7 & MOST;
    }

    public static boolean isContinuation(short slots) {
        return (slots & CONTINUATION) != 0;
    }
}
