/** Works out every field from heights. */
@NullMarked
package org.verdure.fields.internal.derive;

import org.jspecify.annotations.NullMarked;
