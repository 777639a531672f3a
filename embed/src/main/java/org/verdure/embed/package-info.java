/** Verdure for a plain class path. Start at {@link org.verdure.embed.Vegetation}. */
@NullMarked
package org.verdure.embed;

import org.jspecify.annotations.NullMarked;
