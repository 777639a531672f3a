@NullMarked
package org.verdure.grass.internal;

import org.jspecify.annotations.NullMarked;
