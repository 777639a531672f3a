/** Coordinate reference systems. */
@NullMarked
package org.verdure.gis.internal.crs;

import org.jspecify.annotations.NullMarked;
