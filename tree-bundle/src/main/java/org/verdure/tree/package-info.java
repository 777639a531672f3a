/** One tree, for plain Java. */
@NullMarked
package org.verdure.tree;

import org.jspecify.annotations.NullMarked;
