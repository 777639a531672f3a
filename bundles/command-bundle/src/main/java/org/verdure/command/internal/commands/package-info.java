/** The commands, one to a file. */
@NullMarked
package org.verdure.command.internal.commands;

import org.jspecify.annotations.NullMarked;
