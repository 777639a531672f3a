/** The frame that commands plug into: parsing, exit codes and output. */
@NullMarked
package org.verdure.command.internal;

import org.jspecify.annotations.NullMarked;
