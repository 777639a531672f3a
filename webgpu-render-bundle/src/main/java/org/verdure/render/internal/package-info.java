@NullMarked
package org.verdure.render.internal;

import org.jspecify.annotations.NullMarked;
