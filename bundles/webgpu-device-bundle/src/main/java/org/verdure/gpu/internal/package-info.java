@NullMarked
package org.verdure.gpu.internal;

import org.jspecify.annotations.NullMarked;
