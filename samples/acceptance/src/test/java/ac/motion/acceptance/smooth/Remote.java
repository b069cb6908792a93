package ac.motion.acceptance.smooth;

import ac.motion.api.MotionWorld;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import org.joml.Vector3f;

/** One remote player in a world of its own, and the server's means of telling about it. */
final class Remote implements AutoCloseable {
    static final int ID = 0x50000001;

    /** Ticks a second. It divides into both one and six positions a second. */
    static final int RATE = 24;

    static final double TICK = 1.0 / RATE;

    /** A flat and empty landblock, with another to its north. */
    static final int PLAIN = 0xA9B40001;

    final MotionWorld world;
    final Entity entity;

    Remote(Rig rig, Position start) {
        this(rig, Profile.SMOOTH, start);
    }

    Remote(Rig rig, Profile profile, Position start) {
        world = rig.open(profile);
        world.apply(Spawn.builder(ID)
                .position(start)
                .setup(Rig.HUMAN)
                .table(rig.table)
                .build());
        entity = world.entity(ID);
    }

    /** A place on the ground, measured from the corner of {@link #PLAIN}. */
    static Position at(double x, double y, double heading) {
        return at(PLAIN, x, y, 20.005, heading);
    }

    static Position at(int cell, double x, double y, double z, double heading) {
        Pose pose = new Pose().set(Position.of(cell, (float) x, (float) y, (float) z, (float) heading));
        if (!CellId.isInterior(cell)) {
            pose.normalizeOutdoors();
        }
        return Position.copyOf(pose);
    }

    static InterpretedState running(double metresPerSecond) {
        return InterpretedState.builder()
                .forward(MotionCommand.RUN_FORWARD)
                .forwardSpeed((float) metresPerSecond / 4)
                .build();
    }

    Remote apply(MotionEvent event) {
        world.apply(event);
        return this;
    }

    Remote move(InterpretedState state) {
        return apply(MovementUpdate.of(ID, Movement.of(state)));
    }

    Remote report(Position position) {
        return apply(PositionUpdate.builder(ID, position).build());
    }

    Remote tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.advance(TICK);
        }
        return this;
    }

    Position position() {
        return Position.copyOf(entity.position());
    }

    float distanceTo(Position position) {
        return entity.position().distanceTo(position);
    }

    /** How it really moved in the last tick. */
    Vector3f velocity() {
        return entity.measuredVelocity(new Vector3f());
    }

    long blips() {
        return world.counters().get(Counter.BLIPS);
    }

    @Override
    public void close() {
        world.close();
    }
}
