package org.verdure.render.internal;

/** What a frame must redraw besides the camera's view. */
record Stale(boolean sky, boolean ground, boolean shadows) {
    static final Stale NOTHING = new Stale(false, false, false);
}
