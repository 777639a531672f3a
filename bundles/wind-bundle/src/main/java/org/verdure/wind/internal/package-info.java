/** The default wind and weather. */
@NullMarked
package org.verdure.wind.internal;

import org.jspecify.annotations.NullMarked;
