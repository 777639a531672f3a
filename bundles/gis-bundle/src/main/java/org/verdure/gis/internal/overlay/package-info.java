/** Sites and overrides, which lie over a terrain. */
@NullMarked
package org.verdure.gis.internal.overlay;

import org.jspecify.annotations.NullMarked;
