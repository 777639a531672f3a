/** Procedural terrains. */
@NullMarked
package org.verdure.fields.internal.land;

import org.jspecify.annotations.NullMarked;
