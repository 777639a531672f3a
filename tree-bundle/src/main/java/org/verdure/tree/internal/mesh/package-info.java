/** Turns a skeleton into triangles, at every level of detail. */
@NullMarked
package org.verdure.tree.internal.mesh;

import org.jspecify.annotations.NullMarked;
