/** Plants as CSV and GeoJSON. */
@NullMarked
package org.verdure.export.internal.table;

import org.jspecify.annotations.NullMarked;
