package ac.motion.interp;

import ac.motion.api.MotionWorld;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import org.joml.Vector3f;

/** A remote creature that faces north on the fallback ground, in a world that has this module and no other. */
final class Followed {
    static final int RATE = 25;

    final MotionWorld world;
    private final int id;

    Followed(MotionWorld world, int id, int setup) {
        this.world = world;
        this.id = id;
        world.apply(Spawn.builder(id).setup(setup).position(at(0, 0)).build());
    }

    static MotionWorld world(Profile profile) {
        return MotionWorld.builder().profile(profile).build();
    }

    static Followed alone(Profile profile) {
        return new Followed(world(profile), 1, 0);
    }

    /** So many metres from the start. */
    static Position at(double east, double north) {
        return Position.outdoors(0x80800001, (float) (96 + east), (float) (96 + north), 0, 0);
    }

    /** Its client says that it runs, or backs up, at so many metres a second. */
    Followed goes(double speed) {
        return keys(InterpretedState.builder()
                .forward(speed < 0 ? MotionCommand.WALK_FORWARD : MotionCommand.RUN_FORWARD)
                .forwardSpeed((float) (speed / (speed < 0 ? 3.12 : 4)))
                .build());
    }

    Followed stops() {
        return keys(InterpretedState.READY);
    }

    Followed report(double east, double north) {
        world.apply(PositionUpdate.builder(id, at(east, north)).build());
        return this;
    }

    /** Gets a position once a second, of a sender that goes on from where the body is at a speed. */
    Followed follow(double speed, int seconds) {
        double start = north();
        for (int second = 0; second < seconds; second++) {
            report(0, start + speed * second).tick(RATE);
        }
        return report(0, start + speed * seconds);
    }

    Followed tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.advance(1.0 / RATE);
        }
        return this;
    }

    double east() {
        return position().worldX() - at(0, 0).worldX();
    }

    double north() {
        return position().worldY() - at(0, 0).worldY();
    }

    /** How it moved in the last tick. */
    Vector3f velocity() {
        return world.entity(id).measuredVelocity(new Vector3f());
    }

    private PositionView position() {
        return world.entity(id).position();
    }

    private Followed keys(InterpretedState state) {
        world.apply(
                MovementUpdate.builder(id, Movement.of(state)).autonomous(true).build());
        return this;
    }
}
