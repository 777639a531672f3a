package org.verdure.interaction.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector3d;
import org.verdure.api.interaction.Payload;
import org.verdure.api.interaction.Reaction;

/** The reactions that a host has not collected yet, summed for each source and group. */
final class Reactions {
    private record Group(String source, int number) {}

    private final Map<Group, Vector3d> owed =
            new TreeMap<>(Comparator.comparing(Group::source).thenComparingInt(Group::number));

    void owe(String source, int group, double x, double y, double z) {
        owed.computeIfAbsent(new Group(source, group), unused -> new Vector3d()).add(x, y, z);
    }

    int size() {
        return owed.size();
    }

    List<Reaction> list() {
        return owed.entrySet().stream()
                .map(entry -> new Reaction(
                        entry.getKey().source(),
                        entry.getKey().number(),
                        new Payload.Impulse(entry.getValue().x, entry.getValue().y, entry.getValue().z)))
                .toList();
    }

    List<Reaction> drain() {
        List<Reaction> all = list();
        owed.clear();
        return all;
    }
}
