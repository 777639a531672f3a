package org.verdure.tree.internal.sway;

import org.verdure.api.tree.TreeModel;
import org.verdure.api.tree.TreePage;

/** One resident tree. */
record Stem(TreePage page, int index, TreeModel model) {
    /** What a tree is known by, whichever page holds it: where it stands, to the precision of a page. */
    record Place(double x, double z) {}

    Place place() {
        return new Place(page.x(index), page.z(index));
    }

    double heightMetres() {
        return page.heightMetres(index);
    }
}
