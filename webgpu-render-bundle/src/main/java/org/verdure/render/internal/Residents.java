package org.verdure.render.internal;

import java.util.List;
import org.joml.Vector3dc;
import org.verdure.api.cover.CoverContent;
import org.verdure.api.scene.BlockContent;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.tree.TreeContent;
import org.verdure.render.internal.resident.NoiseTile;
import org.verdure.render.internal.resident.ResidentBuildings;
import org.verdure.render.internal.resident.ResidentCover;
import org.verdure.render.internal.resident.ResidentGround;
import org.verdure.render.internal.resident.ResidentTrees;
import org.verdure.render.internal.resident.ResidentWind;
import org.verdure.render.internal.shader.Bindings;
import org.verdure.render.internal.shader.Kind;

/** A snapshot as it lies on the GPU. An update costs only what has changed. */
record Residents(
        ResidentGround ground,
        ResidentWind wind,
        ResidentCover cover,
        ResidentTrees trees,
        ResidentBuildings buildings) {
    static Residents in(Bindings bindings) {
        bindings.put("repeating", bindings.device().sampler(true));
        bindings.put("clamping", bindings.device().sampler(false));
        NoiseTile.upload(bindings);
        return new Residents(
                new ResidentGround(bindings),
                new ResidentWind(bindings),
                new ResidentCover(bindings),
                new ResidentTrees(bindings),
                new ResidentBuildings(bindings));
    }

    /** Returns whether the ground changed. */
    boolean update(SceneSnapshot snapshot, SceneSnapshot previous, Vector3dc eye) {
        cover.update(layers(snapshot, CoverContent.class));
        trees.update(layers(snapshot, TreeContent.class));
        buildings.update(layers(snapshot, BlockContent.class));
        trees.sway(snapshot.sway(), previous.sway());
        wind.update(snapshot.wind(), previous.wind(), snapshot.touch(), eye);
        boolean changed = ground.update(snapshot.terrain());
        ground.place(
                eye,
                cover.rangeMetres(),
                trees.rangeMetres(eye, snapshot.terrain().extent()));
        return changed;
    }

    boolean holds(Kind kind) {
        return switch (kind) {
            case TERRAIN -> ground.levelCount() > 0;
            case BLADE -> cover.slotCount() > 0;
            case TREE, IMPOSTOR -> trees.blockCount() > 0;
            case BUILDING -> buildings.clusterCount() > 0;
        };
    }

    private static <T> List<T> layers(SceneSnapshot snapshot, Class<T> type) {
        return snapshot.layers().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }
}
