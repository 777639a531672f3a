@NullMarked
package org.verdure.grass;

import org.jspecify.annotations.NullMarked;
