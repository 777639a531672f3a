package org.verdure.fields.internal.grid;

import java.util.Arrays;

/** A growing list of unboxed indices, also used as a stack. */
public final class IntList {
    private int[] items = new int[64];
    private int size;

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size * 2);
        }
        items[size++] = item;
    }

    public int get(int position) {
        return items[position];
    }

    public void set(int position, int item) {
        items[position] = item;
    }

    public int removeLast() {
        return items[--size];
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        size = 0;
    }
}
