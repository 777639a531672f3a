/** JMH benchmarks. Run them with benchmarks/run. */
@NullMarked
package org.verdure.benchmarks;

import org.jspecify.annotations.NullMarked;
