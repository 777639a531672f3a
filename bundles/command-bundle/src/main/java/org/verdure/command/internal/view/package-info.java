/** Where the camera stands and how the day is lit. */
@NullMarked
package org.verdure.command.internal.view;

import org.jspecify.annotations.NullMarked;
