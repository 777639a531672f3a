package org.verdure.tree.forest;

import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.verdure.api.Job;
import org.verdure.api.tree.TreeContent;

/** Runs a {@link Pager}'s passes one at a time, in the background unless the caller must have them. For one thread. */
final class PageStream {
    private static final TreeContent NOTHING = new TreeContent(List.of(), List.of());

    /** The focus counts as moved only when it enters another square of this size. */
    private static final double FOCUS_METRES = 128;

    /** Pages to a pass: few while streaming, so that near ones show early and the work follows the focus. */
    private static final int STREAMED_PAGES = 48;

    private static final int AWAITED_PAGES = 256;

    /** A pass, and the focus that it is for. */
    private record Underway(Job<Pager.Pass> pass, double x, double z) {}

    private final Executor executor;
    private volatile @Nullable Pager pager;
    private @Nullable Underway job;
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
        if (job != null && (complete || job.pass.isDone())) {
            Underway done = job;
            job = null;
            take(done.pass.await(), done.x == focusX && done.z == focusZ);
        }
        Pager paging = pager;
        while (complete && !settled && paging != null) {
            take(paging.advance(focusX, focusZ, AWAITED_PAGES), true);
        }
        if (!settled && job == null && paging != null) {
            job = new Underway(
                    Job.start(executor, () -> paging.advance(centreX, centreZ, STREAMED_PAGES)), centreX, centreZ);
        }
        return content;
    }

    /** Any thread may ask. */
    @Nullable
    Pager pager() {
        return pager;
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
            job.pass.abandon();
            job = null;
        }
    }
}
