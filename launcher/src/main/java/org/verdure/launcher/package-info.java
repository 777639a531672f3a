/** Starts Felix and hands it the command line. */
@NullMarked
package org.verdure.launcher;

import org.jspecify.annotations.NullMarked;
