package org.verdure.gpu.internal;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.verdure.gpu.internal.NativeLibrary.link;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import org.verdure.api.render.GpuException;
import org.verdure.api.render.NativeWindow;

/** Asks whether an X11 window exists. Some drivers fail to make a surface for one that does not, and WebGPU aborts. */
final class XServer {
    private XServer() {}

    /** It asks through XCB, since Xlib would end the process on a bad window. */
    static boolean has(NativeWindow window) {
        try (Arena arena = Arena.ofConfined()) {
            SymbolLookup symbols = SymbolLookup.libraryLookup("libX11-xcb.so.1", arena)
                    .or(SymbolLookup.libraryLookup("libxcb.so.1", arena))
                    .or(Linker.nativeLinker().defaultLookup());
            MethodHandle connect = link(symbols, "XGetXCBConnection", FunctionDescriptor.of(ADDRESS, ADDRESS));
            MethodHandle ask = link(symbols, "xcb_get_geometry", FunctionDescriptor.of(JAVA_INT, ADDRESS, JAVA_INT));
            MethodHandle await =
                    link(symbols, "xcb_get_geometry_reply", FunctionDescriptor.of(ADDRESS, ADDRESS, JAVA_INT, ADDRESS));
            MemorySegment connection = (MemorySegment) connect.invokeExact(MemorySegment.ofAddress(window.display()));
            int request = (int) ask.invokeExact(connection, (int) window.window());
            MemorySegment reply = (MemorySegment) await.invokeExact(connection, request, MemorySegment.NULL);
            link(symbols, "free", FunctionDescriptor.ofVoid(ADDRESS)).invokeExact(reply);
            return reply.address() != 0;
        } catch (Throwable e) {
            throw new GpuException("cannot ask the X server about the window; is libX11-xcb installed? " + e);
        }
    }
}
