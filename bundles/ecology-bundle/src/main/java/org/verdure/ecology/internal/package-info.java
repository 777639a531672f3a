/** Decides what grows where: habitat, order-independent scattering and what people have planted. */
@NullMarked
package org.verdure.ecology.internal;

import org.jspecify.annotations.NullMarked;
