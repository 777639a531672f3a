/** Reads vector files onto a terrain. */
@NullMarked
package org.verdure.gis.internal.vector;

import org.jspecify.annotations.NullMarked;
