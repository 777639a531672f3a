/** Contact ingestion, its ledgers, the touch field and scripted walkers. */
@NullMarked
package org.verdure.interaction.internal;

import org.jspecify.annotations.NullMarked;
