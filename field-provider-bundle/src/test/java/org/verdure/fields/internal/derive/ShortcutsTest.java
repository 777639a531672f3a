package org.verdure.fields.internal.derive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.verdure.api.Workers;
import org.verdure.api.field.Biome;
import org.verdure.api.field.Channel;
import org.verdure.api.field.Climate;
import org.verdure.api.field.Fields;
import org.verdure.api.field.ScalarField;
import org.verdure.fields.internal.land.Island;

/** The quick ways of sampling agree with the channels that they stand for. */
class ShortcutsTest {
    @Test
    void depthFromAKnownHeightAndTheEdgeOfTheWoodsAreExact() {
        Fields fields = new Deriver()
                .derive(List.of(new Island(Island.Settings.DEFAULT)), List.of(), new Climate(270, 0), Workers.CALLER);
        ScalarField depth = fields.channel(Channel.WATER_DEPTH).orElseThrow();
        ScalarField biome = fields.channel(Channel.BIOME).orElseThrow();
        ScalarField community = fields.channel(Channel.COMMUNITY).orElseThrow();
        int inStreams = 0;
        for (double z = fields.extent().minZ() - 20; z < fields.extent().maxZ() + 20; z += 11.3) {
            for (double x = fields.extent().minX() - 20; x < fields.extent().maxX() + 20; x += 9.1) {
                double height = fields.heightAt(x, z);
                assertThat(fields.waterDepthAt(x, z, height)).isEqualTo(depth.at(x, z));
                inStreams += height > 1 && depth.at(x, z) > 0 ? 1 : 0;
                Biome found = Biome.values()[(int) biome.at(x, z)];
                if (found == Biome.FOREST || found == Biome.MEADOW) {
                    assertThat(found == Biome.FOREST).isEqualTo(community.at(x, z) > 0.5);
                }
            }
        }
        assertThat(inStreams).isPositive();
    }
}
