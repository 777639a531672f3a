package org.verdure.api.interaction;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;
import org.verdure.api.field.Georeference;

/** Contacts that follow from the time alone, such as a walker on a path. Register one as a service. Thread-safe. */
@ConsumerType
@FunctionalInterface
public interface ContactScript {
    /** The one-way records of one step. */
    List<InteractionRecord> during(long tick, Georeference map);
}
