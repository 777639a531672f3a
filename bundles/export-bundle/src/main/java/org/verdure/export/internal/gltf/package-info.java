/** Writes binary glTF. */
@NullMarked
package org.verdure.export.internal.gltf;

import org.jspecify.annotations.NullMarked;
