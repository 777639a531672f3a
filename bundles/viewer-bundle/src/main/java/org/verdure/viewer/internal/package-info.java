/** The window, and what happens in it. */
@NullMarked
package org.verdure.viewer.internal;

import org.jspecify.annotations.NullMarked;
