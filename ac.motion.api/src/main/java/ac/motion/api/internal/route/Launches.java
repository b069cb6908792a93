package ac.motion.api.internal.route;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Launch;
import ac.motion.api.event.Stamp;
import ac.motion.api.internal.body.Attributes;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Motion;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.physics.AttributeChanges;
import ac.motion.api.internal.physics.Flight;
import ac.motion.api.internal.step.Relocation;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Sends a missile at a target. */
public final class Launches {
    private static final int AIM_ROUNDS = 4;

    private final Roster roster;
    private final AttributeChanges attributes;
    private final Relocation relocation;
    private final Flight flight;

    public Launches(Roster roster, AttributeChanges attributes, Relocation relocation, Flight flight) {
        this.roster = roster;
        this.attributes = attributes;
        this.relocation = relocation;
        this.flight = flight;
    }

    /** Aims at where the middle of the target will be if it keeps its velocity, and allows for the drop. */
    Outcome launch(Body missile, Launch launch) {
        Body target = roster.find(launch.target());
        if (target == null || !target.isPlaced() || !missile.isPlaced() || target.equals(missile)) {
            return Outcome.REFUSED;
        }
        Vector3fc drift = target.motion().measured();
        Vector3f aim = new Vector3f();
        float seconds = 0;
        for (int i = 0; i < AIM_ROUNDS; i++) {
            missile.position().offsetTo(target.position(), aim);
            aim.add(drift.x() * seconds, drift.y() * seconds, drift.z() * seconds + target.height() / 2);
            seconds = Math.max(
                    Frame.EPSILON, (float) Math.sqrt(aim.x * aim.x + aim.y * aim.y + aim.z * aim.z) / launch.speed());
        }
        aim.mul(1 / seconds);
        if (missile.is(PhysicsState.GRAVITY)) {
            aim.z -= Motion.GRAVITY * seconds / 2;
        }
        attributes.setPhysicsState(missile, missile.physicsState() | Attributes.MISSILE_BITS);
        missile.attributes().aimAt(target.id());
        Pose start = new Pose().set(missile.position());
        start.face(aim.x, aim.y, aim.z);
        // Placed anew as a missile, it loses its hold on the ground.
        relocation.place(missile, start);
        flight.setVectors(missile, aim, Require.ZERO);
        missile.stamps().increment(Stamp.VECTOR);
        return Outcome.APPLIED;
    }
}
