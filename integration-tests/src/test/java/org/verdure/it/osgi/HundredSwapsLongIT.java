package org.verdure.it.osgi;

import org.junit.Test;

public class HundredSwapsLongIT extends Swaps {
    @Test
    public void noFrameFailsAndNothingIsLeftBehind() throws Exception {
        updateEachKind(Math.ceilDiv(100, KINDS.size()));

        assertAllIsAsItWas();
    }
}
