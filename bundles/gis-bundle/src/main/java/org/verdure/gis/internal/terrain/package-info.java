/** Turns a raster of heights into a terrain. */
@NullMarked
package org.verdure.gis.internal.terrain;

import org.jspecify.annotations.NullMarked;
