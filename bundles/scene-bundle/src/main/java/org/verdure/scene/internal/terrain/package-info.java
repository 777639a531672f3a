/** Terrain tiles, streamed around the focus. */
@NullMarked
package org.verdure.scene.internal.terrain;

import org.jspecify.annotations.NullMarked;
