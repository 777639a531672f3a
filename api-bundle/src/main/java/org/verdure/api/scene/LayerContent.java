package org.verdure.api.scene;

import org.osgi.annotation.versioning.ProviderType;

/** What a layer has to draw: immutable plain data, of a type that this API defines. */
@ProviderType
public interface LayerContent {}
