/** Trees: the grower, and the objects that hosts place. */
@NullMarked
package org.verdure.tree.internal;

import org.jspecify.annotations.NullMarked;
