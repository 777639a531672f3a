package org.verdure.api.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.verdure.api.Require;
import org.verdure.api.scene.LayerContent;
import org.verdure.api.scene.SceneSnapshot;
import org.verdure.api.tree.Impostor;
import org.verdure.api.tree.TreeAsset;
import org.verdure.api.tree.TreeContent;
import org.verdure.api.tree.TreeDetail;
import org.verdure.api.tree.TreePage;

/**
 * Chooses each tree's detail for one camera, frame after frame: the coarsest whose error stays within a number of
 * pixels. A tree coarsens a tenth further away than it refines, so a trembling camera causes no flicker. Pages of
 * nothing but impostors are passed over until the camera could have come near them. Not thread-safe.
 */
public final class DetailChooser {
    private static final double HYSTERESIS = 1.1;

    /** Nearer than this many of its radii, a flat picture of a tree shows its lack of perspective. */
    private static final double NEAREST_IMPOSTOR_RADII = 4;

    /** It holds for every eye within {@code slackMetres} of this one, at this focal length or a shorter. */
    private record Choice(PageDetail detail, Vector3dc eye, double focalPixels, double slackMetres) {}

    private final double toleratedPixels;
    private IdentityHashMap<TreePage, Choice> choices = new IdentityHashMap<>();

    /** One pixel matches Verdure's own renderer at full quality. */
    public DetailChooser(double toleratedPixels) {
        this.toleratedPixels = Require.positive("toleratedPixels", toleratedPixels);
    }

    /**
     * One entry for each page of each forest in the frame.
     *
     * @param focalPixels the picture's height in pixels over twice the tangent of half its vertical field of view
     */
    public List<PageDetail> choose(SceneSnapshot frame, Vector3dc eye, double focalPixels) {
        Require.positive("focalPixels", focalPixels);
        IdentityHashMap<TreePage, Choice> kept = new IdentityHashMap<>(choices.size());
        List<PageDetail> details = new ArrayList<>(choices.size());
        for (LayerContent layer : frame.layers()) {
            if (layer instanceof TreeContent forest) {
                for (TreePage page : forest.pages()) {
                    Choice choice = choices.get(page);
                    if (choice == null
                            || focalPixels > choice.focalPixels()
                            || eye.distance(choice.eye()) > choice.slackMetres()) {
                        choice = choose(forest, page, choice == null ? null : choice.detail(), eye, focalPixels);
                    }
                    kept.put(page, choice);
                    details.add(choice.detail());
                }
            }
        }
        choices = kept;
        return details;
    }

    private Choice choose(
            TreeContent forest, TreePage page, @Nullable PageDetail before, Vector3dc eye, double focalPixels) {
        byte[] levels = new byte[page.count()];
        double slackMetres = Double.POSITIVE_INFINITY;
        for (int tree = 0; tree < levels.length; tree++) {
            TreeAsset asset = forest.assets().get(page.asset(tree));
            Impostor impostor = asset.impostor();
            double scale = page.heightMetres(tree) / asset.model().heightMetres();
            double centre = page.y(tree) + scale * impostor.centreHeightMetres();
            scale *= Math.max(1, page.widthFactor(tree));
            double radius = scale * impostor.radiusMetres();
            double metres = eye.distance(page.x(tree), centre, page.z(tree)) - radius;

            // An impostor's error is one of its texels.
            double texel = 2 * radius * Impostor.VIEWS / impostor.colour().size();
            double impostorMetres = Math.max(texel * focalPixels / toleratedPixels, NEAREST_IMPOSTOR_RADII * radius);
            double errorPerMetre = toleratedPixels / (focalPixels * scale);
            int coarsest = levelAt(metres, asset, errorPerMetre, impostorMetres);
            int finest = levelAt(metres / HYSTERESIS, asset, errorPerMetre, impostorMetres);
            levels[tree] = (byte) Math.min(coarsest, Math.max(finest, before == null ? 0 : before.levels()[tree]));
            slackMetres = Math.min(slackMetres, metres - HYSTERESIS * impostorMetres);
        }
        PageDetail detail = before != null && Arrays.equals(levels, before.levels())
                ? before
                : new PageDetail(forest.assets(), page, levels);
        return new Choice(detail, new Vector3d(eye), focalPixels, slackMetres);
    }

    private static int levelAt(double metres, TreeAsset asset, double errorPerMetre, double impostorMetres) {
        if (metres >= impostorMetres) {
            return PageDetail.IMPOSTOR;
        }
        List<TreeDetail> details = asset.model().details();
        int level = details.size() - 1;
        while (level > 0 && details.get(level).errorMetres() > metres * errorPerMetre) {
            level--;
        }
        return level;
    }
}
