package org.verdure.api.presentation;

import java.util.List;
import org.verdure.api.physics.PhysicsStageExecution;

/**
 * One advance of a scene, for any number of views. It holds no camera.
 *
 * @param executions the updates between the two states
 */
public record PhysicsPresentationCandidate(
        PresentedStatePair states, List<PhysicsStageExecution> executions, Lease lease) implements AutoCloseable {
    public PhysicsPresentationCandidate {
        executions = List.copyOf(executions);
    }

    @Override
    public void close() {
        lease.close();
    }
}
