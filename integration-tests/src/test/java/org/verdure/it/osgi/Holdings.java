package org.verdure.it.osgi;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.ValueLayout;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.ObjectName;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;

/**
 * What the process holds outside the Java heap.
 *
 * @param threads Java's and the driver's
 * @param nativeBytes all that libraries, drivers and Java code have taken from malloc, without the JVM's own needs
 */
record Holdings(long threads, int gpuResources, long nativeBytes) {
    /** Drivers' caches and pools move about this much. */
    static final long NATIVE_SLACK_BYTES = 4 << 20;

    /** A view binds a few of its programs only when some event first needs them. */
    static final int RESOURCE_SLACK = 4;

    private static final int MALLINFO_FIELDS = 10;
    private static final int MAPPED_BYTES_FIELD = 4;
    private static final int HEAP_BYTES_FIELD = 7;

    /** It reaches the device by reflection, because an update of that bundle restarts whatever imports it. */
    static Holdings now(BundleContext context) throws Exception {
        ServiceReference<?> gpu = context.getAllServiceReferences("org.verdure.gpu.Gpu", null)[0];
        Method getDevice = gpu.getBundle().loadClass("org.verdure.gpu.Gpu").getMethod("device");
        Object device = getDevice.invoke(context.getService(gpu));
        context.ungetService(gpu);
        getDevice.getReturnType().getMethod("finish").invoke(device);
        int resources =
                (Integer) getDevice.getReturnType().getMethod("openResources").invoke(device);
        return new Holdings(countThreads(), resources, bytesFromMalloc() - bytesOfTheJvm());
    }

    /** Without the idle pools of Felix and Pax Exam, which come and go and would hide as many leaked threads. */
    private static long countThreads() throws IOException {
        long idle = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("(FelixResolver|BundleWatcher).*"))
                .count();
        try (Stream<Path> threads = Files.list(Path.of("/proc/self/task"))) {
            return threads.count() - idle;
        }
    }

    /** The kinds of thing of which there are more than before. */
    List<String> grownSince(Holdings before) {
        List<String> grown = new ArrayList<>();
        if (threads > before.threads) {
            grown.add("threads");
        }
        if (gpuResources > before.gpuResources + RESOURCE_SLACK) {
            grown.add("GPU resources");
        }
        if (nativeBytes > before.nativeBytes + NATIVE_SLACK_BYTES) {
            grown.add("native memory");
        }
        return grown;
    }

    /** By glibc's own count, which unlike the resident size falls when memory is freed. */
    private static long bytesFromMalloc() {
        Linker linker = Linker.nativeLinker();
        MemoryLayout info =
                MemoryLayout.structLayout(MemoryLayout.sequenceLayout(MALLINFO_FIELDS, ValueLayout.JAVA_LONG));
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment counts = (MemorySegment)
                    linker.downcallHandle(linker.defaultLookup().findOrThrow("mallinfo2"), FunctionDescriptor.of(info))
                            .invokeExact((SegmentAllocator) arena);
            return counts.getAtIndex(ValueLayout.JAVA_LONG, MAPPED_BYTES_FIELD)
                    + counts.getAtIndex(ValueLayout.JAVA_LONG, HEAP_BYTES_FIELD);
        } catch (Throwable e) {
            throw new AssertionError("cannot call mallinfo2", e);
        }
    }

    /** For compiling, classes and so on. Direct buffers and arenas, which it files under Other, are not its own. */
    private static long bytesOfTheJvm() throws JMException {
        String summary = (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "vmNativeMemory",
                        new Object[] {new String[] {"summary", "scale=1"}},
                        new String[] {String[].class.getName()});
        return number("malloc: (\\d+)", summary) - number("Other \\(reserved=\\d+, committed=(\\d+)", summary);
    }

    private static long number(String pattern, String summary) {
        Matcher matcher = Pattern.compile(pattern).matcher(summary);
        if (!matcher.find()) {
            throw new AssertionError("no " + pattern + " in:\n" + summary);
        }
        return Long.parseLong(matcher.group(1));
    }
}
