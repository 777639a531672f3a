package org.verdure.api.placement;

import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/** A population that ecology decides, with what people have planted in it. */
@ProviderType
public interface Placement extends Population {
    /** The {@linkplain Plant#rank rank} below which procedural trees stand: the density, or what a count came to. */
    double rankThreshold();

    /** Each species' expected share of the procedural plants. Fellings and authored plants leave it alone. */
    Map<String, Double> shares();

    /** How far from a change in the fields a plant or the canopy can change. A count makes it infinite, until its rank is set. */
    double canopyReachMetres();

    /** The same plants without the procedural shrubs, for far ground. */
    Population withoutUnderstorey();
}
