package ac.motion.api.internal.route;

import ac.motion.api.asset.Sphere;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.combat.Aim;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Launch;
import ac.motion.api.event.Stamp;
import ac.motion.api.internal.body.Attributes;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.managers.SteadyVelocity;
import ac.motion.api.internal.physics.Flight;
import ac.motion.api.internal.physics.Geometry;
import ac.motion.api.internal.step.Relocation;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Sends a missile at a target, from where it is or from a shooter's muzzle. */
public final class Launches {
    /** A muzzle is at this share of its shooter's height. */
    private static final float MUZZLE_HEIGHT = 2f / 3;

    /** A missile starts this many metres clear of its shooter, and short of whatever is nearer. */
    private static final float CLEARANCE = 0.02f;

    private final Roster roster;
    private final Clock clock;
    private final SteadyVelocity steady;
    private final Geometry geometry;
    private final Relocation relocation;
    private final Flight flight;

    public Launches(
            Roster roster,
            Clock clock,
            SteadyVelocity steady,
            Geometry geometry,
            Relocation relocation,
            Flight flight) {
        this.roster = roster;
        this.clock = clock;
        this.steady = steady;
        this.geometry = geometry;
        this.relocation = relocation;
        this.flight = flight;
    }

    /** The shot from a shooter's axis, at the height of its muzzle. */
    public Optional<Aim> aim(Body shooter, Body target, float speed, boolean falls) {
        boolean possible = shooter.isPlaced() && target.isPlaced() && !target.equals(shooter);
        return possible ? aim(axisOf(shooter), clock.now(), target, speed, falls) : Optional.empty();
    }

    /** Nothing changes unless the shot is made. */
    Outcome launch(Body missile, Launch launch) {
        Body target = roster.find(launch.target());
        Body source = launch.shooter() == 0 ? missile : roster.find(launch.shooter());
        if (target == null || source == null || !target.isPlaced() || !source.isPlaced()) {
            return Outcome.REFUSED;
        }
        boolean falls = missile.is(PhysicsState.GRAVITY);
        double departure = missile.activity().isActive() ? missile.updateTime() : clock.now();
        Pose start = source.equals(missile) ? new Pose().set(missile.position()) : axisOf(source);
        Aim aim = aim(start, departure, target, launch.speed(), falls).orElse(null);
        if (aim == null || target.equals(missile) || target.equals(source)) {
            return Outcome.REFUSED;
        }
        face(start, aim.velocity());
        if (source.equals(missile)) {
            return send(missile, start, aim, target, false);
        }
        boolean fits = moveToMuzzle(start, source, missile, target);
        return send(
                missile,
                start,
                aim(start, departure, target, launch.speed(), falls).orElse(aim),
                target,
                !fits);
    }

    /** A missile that may not fit at its muzzle is not let slide, which could take it through a wall. */
    private Outcome send(Body missile, Pose start, Aim aim, Body target, boolean mayNotFit) {
        Attributes attributes = missile.attributes();
        int formerState = attributes.physicsState();
        int formerTarget = attributes.missileTarget();
        attributes.setBits(Attributes.MISSILE_BITS, true);
        attributes.aimAt(target.id());
        if (mayNotFit && !relocation.hasRoom(missile, start, false)) {
            attributes.setPhysicsState(formerState);
            attributes.aimAt(formerTarget);
            return Outcome.NO_ROOM;
        }
        // Placed anew as a missile, it loses its hold on the ground.
        relocation.place(missile, start);
        flight.setVectors(missile, aim.velocity(), Require.ZERO);
        missile.stamps().increment(Stamp.VECTOR);
        return Outcome.APPLIED;
    }

    /** Aims at the target's middle, as it is when the missile departs. Its pose may be up to a tick older. */
    private Optional<Aim> aim(PositionView from, double departure, Body target, float speed, boolean falls) {
        Vector3f drift = steady.of(target, new Vector3f());
        float lag = (float) (departure - target.updateTime());
        Pose middle = new Pose().set(target.position());
        middle.translate(drift.x * lag, drift.y * lag, drift.z * lag + target.height() / 2);
        return falls ? Aim.arc(from, speed, middle, drift) : Aim.bolt(from, speed, middle, drift);
    }

    /**
     * Carries the missile's sphere out from the shooter's axis, and no further than a wall, a door or the target. Tells
     * whether it is sure to fit there: it did move, and is no wider than the shooter.
     */
    private boolean moveToMuzzle(Pose start, Body shooter, Body missile, Body target) {
        Sphere sphere = missile.isSweepable() ? missile.shape().spheres().get(0) : Sphere.of(0, 0, 0, 0);
        float scale = missile.scale();
        float reach = shooter.radius() + sphere.radius() * scale + CLEARANCE;
        Vector3f path = start.fromOwnAxes(0, reach, 0, new Vector3f());
        Pose centre = new Pose().set(start);
        centre.translateInOwnAxes(sphere.x() * scale, sphere.y() * scale, sphere.z() * scale);
        QueryFilter inTheWay = other ->
                other.id() == target.id() || (other.id() != missile.id() && QueryFilter.SOLID_OBJECTS.includes(other));
        QueryResult swept = new QueryResult();
        geometry.ask(queries ->
                queries.sweepSphere(centre, path, sphere.radius() * scale, inTheWay.except(shooter.id()), swept));
        float free = swept.answer() == QueryAnswer.HIT ? Math.max(0, swept.distance() - CLEARANCE) : reach;
        start.translateInOwnAxes(0, free, 0);
        if (swept.answer() != QueryAnswer.NO_GEOMETRY) {
            start.rebase(swept.pose().cell());
        }
        return free > 0
                && shooter.isSweepable()
                && sphere.radius() * scale <= shooter.shape().spheres().get(0).radius() * shooter.scale();
    }

    private static Pose axisOf(Body shooter) {
        Pose axis = new Pose().set(shooter.position());
        axis.translate(0, 0, MUZZLE_HEIGHT * shooter.height());
        return axis;
    }

    private static void face(Pose pose, Vector3fc direction) {
        pose.face(direction.x(), direction.y(), direction.z());
    }
}
