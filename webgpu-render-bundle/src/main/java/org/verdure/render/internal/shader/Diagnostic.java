package org.verdure.render.internal.shader;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.verdure.api.InvalidInputException;

/** What a view shows in place of the finished picture. */
public enum Diagnostic {
    NONE(""),
    ALBEDO("surface colour, unlit"),
    NORMALS("shading normals: east red, up green, south blue"),
    DEPTH("distance: black at 1 m, doubling 16 times to white at 65 km"),
    MOTION("pixels to where each surface was a frame ago: x red, y green; grey is still, and the ends are 8 pixels"),
    SHADOW("the share of the sun that arrives: black none, white all"),
    OCCLUSION("the share of the sky that is seen: black none, white all"),
    VEGETATION("white where a plant is drawn, or ground that stands in for grass"),
    KINDS(
            "representation, mixing where it fades: terrain blue, blades cyan, meshes yellow, impostors red, blocks white"),
    DETAIL("detail level: finest blue, coarsest and impostors red; a colour for each terrain level"),
    CLUSTERS("a colour for each cluster of triangles"),
    PATCHES("a colour for each ground-cover patch and each tree"),
    TUFTS("a colour for each tuft of ground cover"),
    SPECIES("a colour for each species"),
    DENSITY("the share of blades drawn: none blue, all red"),
    WIND("wind speed: calm blue, 14 m/s red"),
    DISPLACEMENT("how far wind and contacts have moved each blade and trunk from rest: none blue, half a metre red"),
    TOUCH("how flat contacts press plants: untouched blue, flat red"),
    BRANCHES("the sway hierarchy: trunk blue, limbs cyan, twigs yellow, leaves red"),
    LEAVES("distance from each leaf's root: at the root blue, 30 cm red"),
    MASKS("red where a surface is alpha-tested or fading between levels, blue where it is solid"),
    LAYERS("alpha-tested or fading fragments on each pixel, hidden ones too: none black, one blue, 32 red"),
    PARITY(
            "whether plants cast where they are drawn: green on their caster, blue behind another, red where none is or it is finer than a texel"),
    FIT(
            "ground: blue where shading and triangle agree, red at 30 degrees; plants: rooted half a metre deep blue, on the ground green, above it red"),
    STORAGE(
            "what a pixel is made from: blue static records, green a blowing wind grid, red the touch field or sway modes"),
    SLOTS("a colour for each height slot that a branch or leaf takes on its parent; grey for none"),
    ANGLES("a colour for each angle slot that a branch or leaf takes around its parent; grey for none"),
    CONTINUATIONS("red where a branch continues its parent's tip, blue where it is a lateral child"),
    UV("a checker of four squares to each texture repeat");

    private final String legend;

    Diagnostic(String legend) {
        this.legend = legend;
    }

    /** The empty name is {@link #NONE}. */
    public static Diagnostic named(String name) {
        if (!name.isEmpty() && !legends().containsKey(name)) {
            throw new InvalidInputException("there is no diagnostic view '" + name + "'; the views are "
                    + String.join(", ", legends().keySet()));
        }
        return name.isEmpty() ? NONE : valueOf(name.toUpperCase(Locale.ROOT));
    }

    public static Map<String, String> legends() {
        Map<String, String> legends = new LinkedHashMap<>();
        Arrays.stream(values()).skip(1).forEach(view -> legends.put(view.name().toLowerCase(Locale.ROOT), view.legend));
        return legends;
    }
}
