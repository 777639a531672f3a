package org.verdure.tree.internal.growth;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.verdure.api.math.Curves;
import org.verdure.api.math.Hash;
import org.verdure.api.species.Growth;

/** Surface roots, and the flare of the trunk that swells into them. */
public final class Roots {
    private static final int SECTIONS = 8;
    private static final int SIDES = 8;
    /** The height over which the flare falls to about a third, in trunk radii. */
    private static final double FLARE_HEIGHT = 1.7;
    /** The height at which the bole has become round, in trunk radii. */
    public static final double BOLE_HEIGHT = 40;

    private Roots() {}

    /** The factor on the trunk's radius at a height and an angle from its seam. */
    public static double flare(Stem trunk, Growth growth, double height, double radians) {
        double radii = height / trunk.base().radius();
        double swell = growth.rootFlare() * Math.exp(-Math.max(-0.3, radii) / FLARE_HEIGHT);
        double buttress = 0;
        for (int root = 0; root < growth.surfaceRoots(); root++) {
            double nearness = Math.exp(0.6
                    * growth.surfaceRoots()
                    * growth.surfaceRoots()
                    * (Math.cos(radians - angle(trunk, growth, root)) - 1));
            buttress += nearness * vigour(trunk, root);
        }
        // The buttresses run on up the bole as shallow flutes.
        return 1
                + swell * (0.4 + 1.25 * buttress)
                + 0.1 * growth.rootFlare() * (buttress - 0.4) * Math.exp(-Math.abs(radii) / 8)
                + 0.2 * Math.min(0.6, growth.rootFlare()) * swelling(trunk, height, radians);
    }

    /** How a bole departs from a cylinder, from -1.5 to 1.5: it is oval, three-cornered and bellied by turns. */
    public static double swelling(Stem trunk, double height, double radians) {
        double radii = height / trunk.base().radius();
        double phase = 100 * Hash.unit(trunk.key(), 400);
        return Curves.smoothstep(BOLE_HEIGHT, BOLE_HEIGHT / 2, radii)
                * (0.6 * Math.sin(2 * radians + 0.17 * radii + phase)
                        + 0.5 * Math.sin(3 * radians - 0.23 * radii + 2 * phase) * Math.sin(0.6 * radii + phase)
                        + 0.4 * Math.sin(radians + 3 * phase) * Math.sin(0.85 * radii + 4 * phase));
    }

    static List<Stem> of(Stem trunk, Growth growth) {
        List<Stem> roots = new ArrayList<>();
        double radius = trunk.base().radius();
        for (int root = 0; root < growth.surfaceRoots(); root++) {
            double vigour = vigour(trunk, root);
            double length = radius * (1.3 + 5 * growth.rootFlare() * vigour);
            double swerve = 0.27 * Directions.signed(trunk.key(), 300 + root);
            List<Vector3d> path = new ArrayList<>();
            for (int section = 0; section <= SECTIONS; section++) {
                double t = (double) section / SECTIONS;
                Vector3d point = trunk.base()
                        .radial(angle(trunk, growth, root) + swerve * t * Math.sin(5 * t * t + root))
                        .mul(length * t * (1.3 - 0.3 * t * t));
                // It dives at the end, so that it is still buried on the low side of a slope.
                point.y = radius * (1.1 * Math.pow(1 - t, 3) - 0.14 + 0.05 * t) - 0.6 * length * Math.pow(t, 6.5);
                path.add(point);
            }
            roots.add(Directions.stemThrough(
                    Stem.Kind.ROOT, path, t -> radius * vigour * Curves.lerp(0.62, 0.16, t), SIDES));
        }
        return roots;
    }

    private static double angle(Stem trunk, Growth growth, int root) {
        return 2 * Math.PI * (root + 0.25 * Directions.signed(trunk.key(), 100 + root)) / growth.surfaceRoots();
    }

    private static double vigour(Stem trunk, int root) {
        return 0.6 + 0.4 * Hash.unit(trunk.key(), 200 + root);
    }
}
