package org.verdure.api.field;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.joml.Vector3d;
import org.osgi.annotation.versioning.ProviderType;
import org.verdure.api.math.Region;

/**
 * One revision of a terrain with all its fields. Immutable and thread-safe. Sampling does not allocate, is
 * bit-identical on every JVM, and past the extent gives the value at its edge.
 */
@ProviderType
public interface Fields {
    Region extent();

    Georeference georeference();

    Climate climate();

    /** In metres; empty for inland terrain. */
    OptionalDouble seaLevel();

    /** The elevation in metres at which woodland ends; empty if nothing limits it. */
    OptionalDouble treeLine();

    /** Empty if the channel has no meaning here, as coast distance inland. Look it up once and sample it often. */
    Optional<ScalarField> channel(Channel channel);

    /** Ground elevation in metres. */
    double heightAt(double x, double z);

    /** Fills {@code dest} with the ground's unit normal. */
    Vector3d normalAt(double x, double z, Vector3d dest);

    /** Every site's footprint together. */
    Site.Footprint sites();

    /** What was assumed or worked out, such as sea level, with the setting that changes it: a line each, for users. */
    List<String> notes();
}
