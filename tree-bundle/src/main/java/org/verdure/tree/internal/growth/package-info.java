/** Grows skeletons: stems and leaves, with no mesh yet. */
@NullMarked
package org.verdure.tree.internal.growth;

import org.jspecify.annotations.NullMarked;
