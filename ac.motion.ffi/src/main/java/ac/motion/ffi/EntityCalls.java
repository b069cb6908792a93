package ac.motion.ffi;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Key;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import java.nio.ByteBuffer;
import java.util.Set;

/** The header's functions that create, move and remove entities. */
final class EntityCalls {
    private static final int SPAWN_BYTES = 64;
    private static final int ORDER_BYTES = 76;

    /** {@code ACM_TRAIT_OBJECT}: the opposite of the trait with its bit, so that an entity is a creature by default. */
    private static final int OBJECT = 1;

    private static final int NO_PHYSICS_STATE = 0x80000000;

    private EntityCalls() {}

    static void spawn(HostedWorld hosted, ForeignCall call) {
        Spawn spawn = takeSpawn(call);
        Outcome outcome = hosted.world().apply(spawn);
        boolean leftOut = outcome == Outcome.APPLIED
                && spawn.position() != null
                && !hosted.entity(spawn.id()).isInWorld();
        call.give(leftOut ? Outcome.NO_ROOM : outcome);
    }

    static void place(HostedWorld hosted, ForeignCall call) {
        Entity entity = hosted.entity(call.int32());
        call.give(hosted.world()
                .place(entity, ValueStructs.GivenPoint.take(call, "to").facing(call.float32())));
    }

    static void remove(HostedWorld hosted, ForeignCall call) {
        call.give(hosted.world().remove(hosted.entity(call.int32())));
    }

    static void setSkills(HostedWorld hosted, ForeignCall call) {
        Skills.Builder skills = Skills.builder(takeId(hosted, call), call.int32(), call.int32());
        call.give(hosted.world().apply(skills.burden(call.float32()).build()));
    }

    static void key(HostedWorld hosted, ForeignCall call) {
        Key key = Key.builder(takeId(hosted, call), HeaderCodes.decode(HeaderCodes.KEY_ACTIONS, "action", call.int32()))
                .command(MotionCommand.of(call.int32()))
                .speed(call.float32())
                .build();
        call.give(hosted.world().apply(key));
    }

    static void jump(HostedWorld hosted, ForeignCall call) {
        call.give(hosted.world()
                .apply(Jump.builder(takeId(hosted, call), call.float32()).build()));
    }

    static void perform(HostedWorld hosted, ForeignCall call) {
        Perform perform = Perform.builder(takeId(hosted, call), Perform.Kind.START)
                .command(MotionCommand.of(call.int32()))
                .speed(call.float32())
                .build();
        call.give(hosted.world().apply(perform));
    }

    static void order(HostedWorld hosted, ForeignCall call) {
        Entity entity = hosted.entity(call.int32());
        call.give(hosted.world().order(entity, readOrder(call.definition(ORDER_BYTES), entity)));
    }

    static void shoot(HostedWorld hosted, ForeignCall call) {
        Entity shooter = hosted.entity(call.int32());
        Entity target = hosted.entity(call.int32());
        call.give(hosted.world().combat().shoot(shooter, target, takeSpawn(call), call.float32()));
    }

    private static int takeId(HostedWorld hosted, ForeignCall call) {
        return hosted.entity(call.int32()).id();
    }

    private static Spawn takeSpawn(ForeignCall call) {
        ByteBuffer def = call.definition(SPAWN_BYTES);
        int id = def.getInt();
        if (id == 0) {
            throw new IllegalArgumentException("an entity's id must not be 0");
        }
        long name = def.getLong();
        ValueStructs.GivenPoint point = ValueStructs.GivenPoint.read(def);
        float heading = def.getFloat();
        return Spawn.builder(id)
                .name(name == 0 ? "" : call.textAt(name))
                .position(point.cell() == 0 ? null : point.facing(heading))
                .setup(def.getInt())
                .table(def.getInt())
                .scale(ValueStructs.or(def.getFloat(), 1))
                .physicsState(ValueStructs.or(def.getInt(), PhysicsState.DEFAULT) & ~NO_PHYSICS_STATE)
                .traits(Set.copyOf(HeaderCodes.decodeBits(HeaderCodes.TRAITS, "traits", def.getInt() ^ OBJECT)))
                .controller(HeaderCodes.decode(HeaderCodes.CONTROLLERS, "controller", def.getInt()))
                .runRate(ValueStructs.or(def.getFloat(), 1))
                .build();
    }

    private static Movement readOrder(ByteBuffer def, Entity entity) {
        Movement.Kind kind = HeaderCodes.decode(HeaderCodes.ORDERS, "kind", def.getInt());
        MotionCommand stance =
                MotionCommand.of(ValueStructs.or(def.getInt(), entity.style().value()));
        Movement.Builder order = Movement.builder(kind).style(stance).target(def.getInt());
        float speed = ValueStructs.or(def.getFloat(), 1);
        ValueStructs.GivenPoint destination = ValueStructs.GivenPoint.read(def);
        if (destination.cell() != 0 || kind == Movement.Kind.MOVE_TO_POSITION) {
            order.destination(destination.position());
        }
        order.navigates(def.getInt() != 0);
        order.parameters(MoveParameters.builder()
                .speed(speed)
                .desiredHeading(def.getFloat())
                .flags(ValueStructs.or(def.getInt(), MoveParameters.DEFAULT_FLAGS))
                .distanceToObject(ValueStructs.or(def.getFloat(), MoveParameters.DEFAULTS.distanceToObject()))
                .minDistance(def.getFloat())
                .failDistance(ValueStructs.or(def.getFloat(), MoveParameters.DEFAULTS.failDistance()))
                .build());
        float runRate = def.getFloat();
        if (runRate != 0) {
            order.runRate(runRate);
        }
        return kind == Movement.Kind.STATE
                ? order.state(readState(def, stance, speed)).build()
                : order.build();
    }

    private static InterpretedState readState(ByteBuffer def, MotionCommand stance, float speed) {
        InterpretedState.Builder state = InterpretedState.builder()
                .style(stance)
                .forward(MotionCommand.of(ValueStructs.or(def.getInt(), MotionCommand.READY.value())))
                .forwardSpeed(speed);
        float sidestep = def.getFloat();
        if (sidestep != 0) {
            state.sidestep(MotionCommand.SIDESTEP_RIGHT).sidestepSpeed(sidestep);
        }
        float turn = def.getFloat();
        if (turn != 0) {
            state.turn(MotionCommand.TURN_RIGHT).turnSpeed(turn);
        }
        return state.build();
    }
}
