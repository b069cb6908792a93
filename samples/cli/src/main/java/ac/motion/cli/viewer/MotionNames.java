package ac.motion.cli.viewer;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/** Words for what entities are doing, numbered from 1 in the order of their first use. */
final class MotionNames {
    private final Map<String, Integer> numbers = new LinkedHashMap<>();

    int numberOf(String name) {
        return numbers.computeIfAbsent(name, unknown -> numbers.size() + 1);
    }

    int numberOf(Entity entity) {
        return numberOf(describe(entity));
    }

    private static String describe(Entity entity) {
        if ((entity.physicsState() & PhysicsState.HIDDEN) != 0) {
            return "in portal space";
        }
        if ((entity.physicsState() & PhysicsState.NO_DRAW) != 0) {
            return "not drawn";
        }
        if (!entity.has(Trait.CREATURE) && entity.animation() == 0) {
            return (entity.physicsState() & PhysicsState.MISSILE) != 0 ? "in flight" : "no animation";
        }
        return describeAxes(entity);
    }

    private static String describeAxes(Entity entity) {
        StringJoiner words = new StringJoiner(" · ");
        MotionCommand style = entity.playingStyle();
        if (!style.isNone() && !style.equals(MotionCommand.NON_COMBAT)) {
            words.add(style.toString());
        }
        MotionCommand substate = entity.playingSubstate();
        boolean sidesteps = substate.equals(MotionCommand.SIDESTEP_RIGHT);
        boolean turns = substate.equals(MotionCommand.TURN_RIGHT);
        if (!sidesteps && !turns) {
            boolean reversed = substate.equals(entity.forward()) && entity.forwardSpeed() < 0;
            words.add(substate + (reversed ? " in reverse" : ""));
        }
        if (sidesteps || entity.sidestepSpeed() != 0) {
            words.add(entity.sidestepSpeed() < 0 ? "SideStepLeft" : "SideStepRight");
        }
        if (turns || entity.turnSpeed() != 0) {
            words.add(entity.turnSpeed() < 0 ? "TurnLeft" : "TurnRight");
        }
        Movement order = entity.order();
        if (order != null) {
            words.add(Message.nameOf(order));
        }
        if (entity.isStuck()) {
            words.add("sticky");
        }
        return words.toString();
    }

    void write(String field, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(field);
        json.writeNull();
        for (String name : numbers.keySet()) {
            json.writeString(name);
        }
        json.writeEndArray();
    }
}
