package ac.motion.api.event;

import ac.motion.api.command.Movement;
import ac.motion.api.internal.check.Require;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The values of a {@link Spawn} that most leave as they are. An entity keeps its spawn, so those share one instance. */
record SpawnDetails(
        float friction,
        float elasticity,
        Vector3fc velocity,
        Vector3fc omega,
        @Nullable Movement movement,
        boolean autonomous,
        int placement,
        int parent,
        int parentSlot,
        List<Attach> children,
        boolean replaces) {
    static final SpawnDetails USUAL =
            new SpawnDetails(0.95f, 0.05f, Require.ZERO, Require.ZERO, null, false, 0, 0, 0, List.of(), false);

    /** A record's own {@code equals} would add tens of milliseconds to a cold start. */
    SpawnDetails shared() {
        boolean still = velocity.equals(Require.ZERO) && omega.equals(Require.ZERO) && movement == null && !autonomous;
        boolean alone = placement == 0 && parent == 0 && parentSlot == 0 && children.isEmpty() && !replaces;
        return still && alone && friction == USUAL.friction && elasticity == USUAL.elasticity ? USUAL : this;
    }
}
