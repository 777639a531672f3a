@NullMarked
package org.verdure.render.internal.resident;

import org.jspecify.annotations.NullMarked;
