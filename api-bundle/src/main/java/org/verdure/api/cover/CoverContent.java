package org.verdure.api.cover;

import java.util.List;
import org.verdure.api.scene.LayerContent;

/**
 * A layer's resident ground cover. The lists and patches stay the same objects for as long as they are unchanged.
 *
 * @param density the share of each patch's blades to draw, lowest indices first
 * @param rangeFactor scales every kind's range: it falls to 0 as the focus climbs
 */
public record CoverContent(List<CoverKind> kinds, List<CoverPatch> patches, float density, float rangeFactor)
        implements LayerContent {
    public CoverContent {
        kinds = List.copyOf(kinds);
        patches = List.copyOf(patches);
    }
}
