package org.verdure.tree.internal.growth;

/**
 * A branch that waits to grow from the tip of its stem.
 *
 * @param key the hash of its path from the trunk
 */
record Bud(Stem stem, int level, double length, int key) {}
