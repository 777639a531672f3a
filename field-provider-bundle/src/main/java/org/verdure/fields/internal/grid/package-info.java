/** Tools for computing over a lattice. */
@NullMarked
package org.verdure.fields.internal.grid;

import org.jspecify.annotations.NullMarked;
