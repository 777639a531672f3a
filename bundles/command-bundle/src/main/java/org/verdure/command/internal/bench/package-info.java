/** Measuring frames. */
@NullMarked
package org.verdure.command.internal.bench;

import org.jspecify.annotations.NullMarked;
