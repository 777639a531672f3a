package org.verdure.api.scene;

import java.util.List;

/**
 * The buildings and other sites with a height around the focus. A snapshot has one only if some site has a height.
 *
 * @param pages the nearest, out to {@link #REACH_METRES} or until they would pass {@link #MAX_TRIANGLES}.
 *     None is empty, and each stays the same object while unchanged
 */
public record BlockContent(List<BlockPage> pages) implements LayerContent {
    public static final int REACH_METRES = 12_000;

    /** In all the pages together. */
    public static final int MAX_TRIANGLES = 1 << 20;

    public BlockContent {
        pages = List.copyOf(pages);
    }
}
