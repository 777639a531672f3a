@NullMarked
package org.verdure.render.internal.shader;

import org.jspecify.annotations.NullMarked;
