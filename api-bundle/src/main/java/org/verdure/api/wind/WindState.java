package org.verdure.api.wind;

/**
 * The wind at a snapshot's instant, as a blend of the ticks on either side. A tick stays the same object while in use.
 *
 * @param blend 0 at {@code before}, 1 at {@code after}
 */
public record WindState(Tick before, Tick after, float blend) {
    private static final WindGrid CALM = new WindGrid(0, 0, 1, new float[WindGrid.SIZE * WindGrid.SIZE * 2]);
    private static final Tick CALM_TICK = new Tick(CALM, CALM);

    public static final WindState STILL = new WindState(CALM_TICK, CALM_TICK, 0);

    /** A fine grid near the focus, which fades into a coarse one around it. */
    public record Tick(WindGrid near, WindGrid far) {}
}
