package org.verdure.it.osgi;

import static org.junit.Assert.assertEquals;

import java.util.List;
import org.junit.Test;
import org.osgi.framework.Bundle;

public class EverySwapIT extends Swaps {
    @Test
    public void eachKindOfBundleIsReplacedWhileFramesRun() throws Exception {
        assertNothingFailsOrLeaks(1);
    }

    @Test
    public void aLeakyBundleIsCaught() throws Exception {
        Bundle hill = context.installBundle("hill", HillBundle.jar("a", 1, false));
        hill.start();
        try {
            replace(hill, () -> hill.update(HillBundle.jar("a", 2, true)));
            assertEquals(List.of(), uncollected());

            replace(hill, () -> hill.update(HillBundle.jar("a", 3, false)));
            assertEquals(List.of("hill.a"), uncollected());
        } finally {
            System.getProperties().remove(HillBundle.LEAK);
        }
    }
}
