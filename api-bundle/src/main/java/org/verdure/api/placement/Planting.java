package org.verdure.api.placement;

import org.osgi.annotation.versioning.ConsumerType;

/** Planting decided by people: a survey, a row, a felling. Register one as a service. Thread-safe. */
@ConsumerType
public interface Planting {}
