/** A forest as a portable object and a layer: its placements, and the pages and prototypes that draw them. */
@NullMarked
package org.verdure.tree.forest;

import org.jspecify.annotations.NullMarked;
