/** Paints bark and foliage, and makes mipmaps. */
@NullMarked
package org.verdure.tree.internal.texture;

import org.jspecify.annotations.NullMarked;
