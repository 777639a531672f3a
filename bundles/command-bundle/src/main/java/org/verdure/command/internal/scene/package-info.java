/** Scene files, from YAML to running providers. */
@NullMarked
package org.verdure.command.internal.scene;

import org.jspecify.annotations.NullMarked;
