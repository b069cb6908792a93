package ac.motion.api;

import static ac.motion.api.command.MotionCommand.INVALID;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;

import ac.motion.api.body.Presence;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.RemovalReason;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A world of the API alone, and all that its listener has heard. */
final class Scene implements WorldListener {
    static final int CELL = 0xA9B40001;

    final List<String> heard = new ArrayList<>();
    final MotionWorld world;

    Scene() {
        this(MotionWorld.builder());
    }

    Scene(WorldBuilder builder) {
        world = builder.listener(this).build();
    }

    static Position at(float x, float y) {
        return Position.of(CELL, x, y, 20, 0);
    }

    static Movement running(float speed, float turn) {
        return Movement.of(InterpretedState.builder()
                .forward(RUN_FORWARD)
                .forwardSpeed(speed)
                .turn(turn == 0 ? INVALID : TURN_RIGHT)
                .turnSpeed(turn)
                .build());
    }

    static Stamps stamp(Stamp stamp, int value) {
        return Stamps.NONE.with(stamp, value);
    }

    /** Creates an entity, and forgets what that told the listener. */
    Entity spawn(int id, Position position) {
        Entity entity = world.spawn(Spawn.builder(id).position(position).build());
        heard.clear();
        return entity;
    }

    Outcome position(int id, Position position, Stamps stamps) {
        return world.apply(PositionUpdate.builder(id, position).stamps(stamps).build());
    }

    void launch(Entity entity, float x, float y, float z) {
        world.apply(VectorUpdate.of(entity.id(), new Vector3f(x, y, z), new Vector3f()));
    }

    void tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.advance(1.0 / 16);
        }
    }

    @Override
    public void leftGround(Entity entity) {
        heard.add("left ground");
    }

    @Override
    public void hitGround(Entity entity, Vector3fc velocity) {
        heard.add("hit ground");
    }

    @Override
    public void teleported(Entity entity) {
        heard.add("teleported");
    }

    @Override
    public void presenceChanged(Entity entity, Presence presence) {
        heard.add(entity.id() + " " + presence);
    }

    @Override
    public void removed(Entity entity, RemovalReason reason) {
        heard.add(entity.id() + " " + reason);
    }

    @Override
    public void enteredPortalSpace(Entity player) {
        heard.add("portal");
    }

    @Override
    public void leftPortalSpace(Entity player) {
        heard.add("arrived");
    }

    @Override
    public void pluginFailed(String provider, RuntimeException cause) {
        heard.add("failed " + provider);
    }
}
