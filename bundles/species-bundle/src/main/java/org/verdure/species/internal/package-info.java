/** Reads species tables and publishes them as services. */
@NullMarked
package org.verdure.species.internal;

import org.jspecify.annotations.NullMarked;
