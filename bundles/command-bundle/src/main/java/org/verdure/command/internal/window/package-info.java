/** A running scene as the viewer sees it. */
@NullMarked
package org.verdure.command.internal.window;

import org.jspecify.annotations.NullMarked;
