/** What people have measured or planned: tree surveys, and authored planting and felling. */
@NullMarked
package org.verdure.gis.internal.planting;

import org.jspecify.annotations.NullMarked;
