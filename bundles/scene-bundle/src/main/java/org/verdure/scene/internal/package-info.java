/** The scene: its providers, its worlds and its step. */
@NullMarked
package org.verdure.scene.internal;

import org.jspecify.annotations.NullMarked;
