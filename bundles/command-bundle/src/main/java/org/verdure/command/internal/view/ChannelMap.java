package org.verdure.command.internal.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2d;
import org.verdure.api.InvalidInputException;
import org.verdure.api.Spelling;
import org.verdure.api.Workers;
import org.verdure.api.field.Biome;
import org.verdure.api.field.Channel;
import org.verdure.api.field.Fields;
import org.verdure.api.field.ScalarField;
import org.verdure.api.math.Curves;
import org.verdure.api.math.Region;
import org.verdure.api.render.Canvas;
import org.verdure.api.render.Picture;
import org.verdure.api.scene.World;
import org.verdure.command.internal.view.MapKey.Swatch;

/** One channel seen from above, north up, over shaded relief, with a legend and a scale bar. It needs no GPU. */
public final class ChannelMap {
    private static final String SITES = "sites";
    private static final String CANOPY = "canopy";
    private static final int PAPER = 0xf4f2ec;
    private static final int INK = 0x202020;
    private static final int WATER = 0xb4cfe0;
    private static final int LEGEND_LETTERS = 19;
    private static final int[] BIOME_COLOURS = {
        0x4a86b8, 0xeadba6, 0x8d857c, 0xb3cc72, 0x3f7a3c, 0x58b8a0, 0xdcd6e0, 0xd29e52, 0x3c3c44
    };

    private final Fields fields;
    private final Region region;
    private final Canvas canvas;
    private final int dot;
    private final int margin;
    private final int columns;
    private final int rows;
    private final double metresPerPixel;

    private ChannelMap(Fields fields, Region region, int width, int height) {
        this.fields = fields;
        this.region = region;
        canvas = new Canvas(width, height, PAPER);
        dot = Math.max(1, Math.min(width / 600, height / 340));
        margin = 6 * dot;
        int room = Math.max(1, width - 3 * margin - LEGEND_LETTERS * Canvas.GLYPH_WIDTH * dot);
        metresPerPixel = Math.max(region.width() / room, region.depth() / Math.max(1, height - 2 * margin));
        columns = (int) Math.max(1, region.width() / metresPerPixel);
        rows = (int) Math.max(1, region.depth() / metresPerPixel);
    }

    /** Each name that {@link #draw} takes, with what its colours show. */
    public static Map<String, String> legends() {
        Map<String, String> legends = new LinkedHashMap<>();
        for (Channel channel : Channel.values()) {
            legends.put(
                    channel.label(),
                    channel.unit().isEmpty() ? channel.label() : channel.label() + " (" + channel.unit() + ")");
        }
        legends.put(SITES, "sites");
        legends.put(CANOPY, "the share of sky that trees hide");
        return legends;
    }

    /** Draws the part of the terrain that lies in {@code region}. */
    public static Picture draw(World world, Region region, String name, int width, int height) {
        Fields fields = world.fields();
        Workers workers = world.workers();
        ChannelMap map = new ChannelMap(fields, region, width, height);
        if (name.equalsIgnoreCase(CANOPY)) {
            return map.paint(CANOPY, map.sample(world.canopy(), workers), new MapKey.Ramp(0, 1), true, workers);
        }
        if (name.equalsIgnoreCase(SITES)) {
            ScalarField sites =
                    (x, z) -> fields.sites().covers(x, z) ? 0 : fields.sites().excludes(x, z) ? 1 : 2;
            MapKey key = new MapKey.Classes(List.of(
                    new Swatch("nothing grows", 0x3c3c44),
                    new Swatch("no stems", 0xe08a3c),
                    new Swatch("free", 0xb3cc72)));
            return map.paint(SITES, map.sample(sites, workers), key, true, workers);
        }
        Channel channel = Channel.labelled(name)
                .orElseThrow(() -> new InvalidInputException("a map has no channel '" + name + "'; "
                        + Spelling.hint(name, legends().keySet())));
        double[] values = map.sample(
                fields.channel(channel)
                        .orElseThrow(() -> new InvalidInputException("this scene has no " + channel.label() + "; "
                                + (channel == Channel.COVER
                                        ? "paint it with an override"
                                        : "give it a sea with terrain.seaLevel")
                                + ", or choose another channel")),
                workers);
        boolean landOnly = !List.of(Channel.BIOME, Channel.WATER_DEPTH, Channel.COAST_DISTANCE)
                .contains(channel);
        return map.paint(
                legends().getOrDefault(channel.label(), name), values, keyFor(channel, values), landOnly, workers);
    }

    private static MapKey keyFor(Channel channel, double[] values) {
        if (channel == Channel.BIOME) {
            return new MapKey.Classes(Arrays.stream(Biome.values())
                    .map(biome -> new Swatch(biome.name(), BIOME_COLOURS[biome.ordinal()]))
                    .toList());
        } else if (channel.max() == 1) {
            return new MapKey.Ramp(channel.min(), 1);
        }
        DoubleSummaryStatistics found = Arrays.stream(values).summaryStatistics();
        // The depth of water under a hill is of no interest, and would use up the colours.
        return channel == Channel.WATER_DEPTH
                ? new MapKey.Ramp(-2, Math.max(0, found.getMax()))
                : new MapKey.Ramp(found.getMin(), found.getMax());
    }

    private double[] sample(ScalarField field, Workers workers) {
        double[] values = new double[columns * rows];
        (fields.isThreadSafe() ? workers : Workers.CALLER).forEach(rows, row -> {
            for (int column = 0; column < columns; column++) {
                values[row * columns + column] = field.at(
                        region.minX() + (column + 0.5) * metresPerPixel, region.minZ() + (row + 0.5) * metresPerPixel);
            }
        });
        return values;
    }

    private Picture paint(String title, double[] values, MapKey key, boolean landOnly, Workers workers) {
        double[] heights = sample(fields::heightAt, workers);
        double[] depths = landOnly
                ? sample(fields.channel(Channel.WATER_DEPTH).orElse((x, z) -> -1), workers)
                : new double[values.length];
        for (int index = 0; index < values.length; index++) {
            int column = index % columns;
            int row = index / columns;
            double rise = 2 * heights[index]
                    - heights[column > 0 ? index - 1 : index]
                    - heights[row > 0 ? index - columns : index];
            int colour = depths[index] > 0 ? WATER : shaded(key.colourOf(values[index]), rise / metresPerPixel);
            canvas.fill(margin + column, margin + row, 1, 1, colour);
        }
        List<Swatch> swatches = new ArrayList<>(key.swatches());
        if (Arrays.stream(depths).anyMatch(depth -> depth > 0)) {
            swatches.add(new Swatch("water", WATER));
        }
        legend(title, swatches);
        return canvas.picture();
    }

    /** Lit from the north-west, and faintly, so that a colour can still be matched to the legend. */
    private static int shaded(int colour, double riseToSouthEast) {
        double light = 1 + 0.16 * Curves.clamp(riseToSouthEast, -1, 1);
        int shaded = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            shaded |= (int) Math.min(255, light * ((colour >> shift) & 255)) << shift;
        }
        return shaded;
    }

    private void legend(String title, List<Swatch> swatches) {
        int left = 2 * margin + columns;
        int line = 12 * dot;
        canvas.write(title, left, margin, dot, INK);
        int top = margin + 3 * line / 2;
        for (Swatch swatch : swatches) {
            canvas.fill(left, top, 2 * line, line, swatch.colour());
            canvas.write(swatch.label(), left + 2 * line + 4 * dot, top + 2 * dot, dot, INK);
            top += line;
        }
        double metres = MapKey.roundStep(100 * dot * metresPerPixel);
        canvas.fill(left, top + line, (int) Math.round(metres / metresPerPixel), 2 * dot, INK);
        Vector2d southWest = fields.georeference().mapFromWorld(region.minX(), region.maxZ(), new Vector2d());
        Vector2d northEast = fields.georeference().mapFromWorld(region.maxX(), region.minZ(), new Vector2d());
        List<String> lines = List.of(
                MapKey.label(metres) + " m",
                "",
                "north is up",
                "wind from " + MapKey.label(fields.climate().windFromDegrees()),
                "",
                "west  " + MapKey.label(southWest.x),
                "east  " + MapKey.label(northEast.x),
                "south " + MapKey.label(southWest.y),
                "north " + MapKey.label(northEast.y));
        for (int index = 0; index < lines.size(); index++) {
            canvas.write(lines.get(index), left, top + line + 5 * dot + index * line, dot, INK);
        }
    }
}
