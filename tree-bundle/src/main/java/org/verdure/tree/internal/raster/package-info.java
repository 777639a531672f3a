/** Draws plants on the CPU, to bake impostors and to measure coverage. */
@NullMarked
package org.verdure.tree.internal.raster;

import org.jspecify.annotations.NullMarked;
