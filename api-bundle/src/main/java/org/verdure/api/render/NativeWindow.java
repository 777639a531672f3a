package org.verdure.api.render;

import org.verdure.api.InvalidInputException;

/**
 * A host's window, as the handles that its window system gave it. They must stay valid until its view is closed.
 *
 * @param display what the window belongs to; see {@link Platform}
 */
public record NativeWindow(Platform platform, long display, long window) {
    /** A window system, which gives the handles their meaning. */
    public enum Platform {
        /** An Xlib {@code Display*} and a {@code Window}. */
        X11,
        /** A {@code wl_display*} and a {@code wl_surface*}. */
        WAYLAND,
        /** An {@code HINSTANCE} and an {@code HWND}. */
        WIN32,
        /** No display, and a {@code CAMetalLayer*}. */
        METAL
    }

    public NativeWindow {
        if (window == 0 || (display == 0 && platform != Platform.METAL)) {
            throw new InvalidInputException("a handle of this " + platform + " window is null; open the window first");
        }
    }
}
