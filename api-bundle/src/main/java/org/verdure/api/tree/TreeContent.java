package org.verdure.api.tree;

import java.util.List;
import org.verdure.api.scene.LayerContent;

/**
 * A forest's resident trees. The lists, assets and pages stay the same objects for as long as they are unchanged, so an
 * engine finds what to upload by identity.
 *
 * @param assets only ever appended to while a layer lives
 */
public record TreeContent(List<TreeAsset> assets, List<TreePage> pages) implements LayerContent {
    /** The most trees that all of a snapshot's layers may hold together. */
    public static final int MAX_RESIDENT_TREES = 4_000_000;

    public TreeContent {
        assets = List.copyOf(assets);
        pages = List.copyOf(pages);
    }
}
