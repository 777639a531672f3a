/** Damped trunk and limb modes for the trees near the focus. */
@NullMarked
package org.verdure.tree.internal.sway;

import org.jspecify.annotations.NullMarked;
