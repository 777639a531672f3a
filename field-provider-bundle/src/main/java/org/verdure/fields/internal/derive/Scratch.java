package org.verdure.fields.internal.derive;

/**
 * Arrays as long as a run of one row, which one thread uses again from row to row. Fresh ones would be twice the size of
 * all that a derivation keeps. They hold whatever was last left in them.
 */
final class Scratch {
    final float[] values;
    final float[] own;
    final float[] seen;
    final float[] spare;
    final char[] codes;

    Scratch(int length) {
        values = new float[length];
        own = new float[length];
        seen = new float[length];
        spare = new float[length];
        codes = new char[length];
    }
}
