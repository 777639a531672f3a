/** The sea, drainage, lakes and rivers. */
@NullMarked
package org.verdure.fields.internal.water;

import org.jspecify.annotations.NullMarked;
