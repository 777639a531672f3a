/** Reads raster files as they are stored. */
@NullMarked
package org.verdure.gis.internal.raster;

import org.jspecify.annotations.NullMarked;
