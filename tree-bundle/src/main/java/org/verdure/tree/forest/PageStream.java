package org.verdure.tree.forest;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.verdure.api.tree.TreeContent;

/** Runs a {@link Pager}'s passes one at a time, in the background unless the caller must have them. For one thread. */
final class PageStream {
    private static final TreeContent NOTHING = new TreeContent(List.of(), List.of());

    /** The focus counts as moved only when it enters another square of this size. */
    private static final double FOCUS_METRES = 128;

    /** Pages to a pass: few while streaming, so that near ones show early and the work follows the focus. */
    private static final int STREAMED_PAGES = 48;

    private static final int AWAITED_PAGES = 256;

    private final Executor executor;
    private @Nullable Pager pager;
    private @Nullable Job job;
    private TreeContent content = NOTHING;
    private double focusX = Double.NaN;
    private double focusZ = Double.NaN;
    private boolean settled;
    private int lastWork;

    PageStream(Executor executor) {
        this.executor = executor;
    }

    /** The pages so far stay on show until the new pager's first pass. */
    void restart(Pager next) {
        abandonJob();
        pager = next;
        settled = false;
    }

    TreeContent update(double x, double z, boolean complete) {
        lastWork = 0;
        double centreX = (Math.floor(x / FOCUS_METRES) + 0.5) * FOCUS_METRES;
        double centreZ = (Math.floor(z / FOCUS_METRES) + 0.5) * FOCUS_METRES;
        if (centreX != focusX || centreZ != focusZ) {
            focusX = centreX;
            focusZ = centreZ;
            settled = false;
        }
        if (job != null && (complete || job.result.isDone())) {
            Job done = job;
            job = null;
            take(done.await(), done.x == focusX && done.z == focusZ);
        }
        while (complete && !settled && pager != null) {
            take(pager.advance(focusX, focusZ, AWAITED_PAGES), true);
        }
        if (!settled && job == null && pager != null) {
            job = new Job(pager, focusX, focusZ);
            executor.execute(job);
        }
        return content;
    }

    TreeContent content() {
        return content;
    }

    /** Pages that the last update took in. */
    int lastWork() {
        return lastWork;
    }

    void close() {
        abandonJob();
        pager = null;
        content = NOTHING;
    }

    private void take(Pager.Pass pass, boolean forThisFocus) {
        settled = forThisFocus && pass.finished();
        lastWork += pass.made();
        TreeContent next = pass.content();
        if (next.assets().size() != content.assets().size() || !next.pages().equals(content.pages())) {
            content = next;
        }
    }

    private void abandonJob() {
        if (job != null) {
            job.claimed.set(true);
            job = null;
        }
    }

    /** One pass. Whoever comes to it first runs it, so waiting for it is safe on a busy executor. */
    private static final class Job implements Runnable {
        private final Pager pager;
        private final double x;
        private final double z;
        private final AtomicBoolean claimed = new AtomicBoolean();
        private final CompletableFuture<Pager.Pass> result = new CompletableFuture<>();

        Job(Pager pager, double x, double z) {
            this.pager = pager;
            this.x = x;
            this.z = z;
        }

        @Override
        public void run() {
            if (claimed.compareAndSet(false, true)) {
                try {
                    result.complete(pager.advance(x, z, STREAMED_PAGES));
                } catch (RuntimeException | Error e) {
                    result.completeExceptionally(e);
                }
            }
        }

        Pager.Pass await() {
            run();
            try {
                return result.join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            }
        }
    }
}
