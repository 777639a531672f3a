/** What the parts of the bundle share. */
@NullMarked
package org.verdure.gis.internal;

import org.jspecify.annotations.NullMarked;
