package ac.motion.cli.viewer;

import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.command.RawState;
import ac.motion.api.event.Attach;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Key;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Place;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.event.Stick;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An event that came for an entity at a time in seconds, in the words of the inspector. */
record Message(double time, MotionEvent event) {
    /** Writes its time, type, target, details and stamps. */
    void writeValues(JsonGenerator json) throws IOException {
        json.writeNumber(Series.milli(time));
        json.writeString(type());
        json.writeNumber(target());
        json.writeString(details());
        json.writeString(stamps());
    }

    /** The game's name for a kind of movement. */
    static String nameOf(Movement movement) {
        return switch (movement.kind()) {
            case MOVE_TO_ENTITY, MOVE_TO_POSITION -> movement.navigates() ? "Navigate" : "MoveTo";
            case TURN_TO_ENTITY, TURN_TO_HEADING -> "TurnTo";
            default -> "Motion";
        };
    }

    private String type() {
        return event instanceof MovementUpdate update
                ? nameOf(update.movement())
                : event.getClass().getSimpleName().replaceFirst("Update$", "");
    }

    /** The other entity that it names, or 0. */
    private int target() {
        if (event instanceof MovementUpdate update) {
            return update.movement().target();
        } else if (event instanceof Attach attach) {
            return attach.parent();
        }
        return event instanceof Stick stick ? stick.target() : 0;
    }

    private String details() {
        if (event instanceof PositionUpdate update) {
            return place(update.position()) + (update.grounded() ? "" : " in the air");
        } else if (event instanceof MovementUpdate update) {
            return describe(update.movement());
        } else if (event instanceof PositionReport report) {
            return place(report.position());
        } else if (event instanceof Spawn spawn) {
            return place(spawn.position());
        } else if (event instanceof Place put) {
            return place(put.position());
        } else if (event instanceof VectorUpdate update) {
            return format(
                    "[%.2f, %.2f, %.2f] m/s",
                    update.velocity().x(),
                    update.velocity().y(),
                    update.velocity().z());
        } else if (event instanceof StateUpdate update) {
            return CellId.format(update.physicsState());
        }
        return describeControl();
    }

    private String describeControl() {
        if (event instanceof Input input) {
            RawState keys = input.keys();
            String held =
                    axes(keys.forward(), 1, keys.sidestep(), 1, keys.turn(), 1).toString();
            return held.isEmpty() ? "no keys" : held;
        } else if (event instanceof Key key) {
            return words(key.kind()) + (key.command().isNone() ? "" : " " + key.command());
        } else if (event instanceof Perform perform) {
            return words(perform.kind()) + (perform.command().isNone() ? "" : " " + perform.command());
        }
        return event instanceof Jump jump ? format("charge %.2f", jump.extent()) : "";
    }

    private static String describe(Movement movement) {
        if (movement.kind() == Movement.Kind.TURN_TO_HEADING) {
            return format("%.0f°", movement.parameters().desiredHeading());
        } else if (movement.kind() != Movement.Kind.STATE) {
            return place(movement.destination());
        }
        InterpretedState state = movement.state();
        StringJoiner words = axes(
                state.forward(),
                state.forwardSpeed(),
                state.sidestep(),
                state.sidestepSpeed(),
                state.turn(),
                state.turnSpeed());
        state.actions().forEach(action -> words.add(action.command().toString()));
        return words.add(state.style().toString()).toString();
    }

    private static StringJoiner axes(
            MotionCommand forward, float ahead, MotionCommand sidestep, float aside, MotionCommand turn, float round) {
        StringJoiner words = new StringJoiner(" · ");
        addAxis(forward, ahead, words);
        addAxis(sidestep, aside, words);
        addAxis(turn, round, words);
        return words;
    }

    private static void addAxis(MotionCommand command, float speed, StringJoiner words) {
        if (!command.isNone()) {
            words.add(command + (speed == 1 ? "" : format(" ×%.2f", speed)));
        }
    }

    private String stamps() {
        return Arrays.stream(Stamp.values())
                .filter(event.stamps()::has)
                .map(stamp -> words(stamp) + " " + event.stamps().get(stamp))
                .collect(Collectors.joining(", "));
    }

    private static String place(@Nullable Position at) {
        return at == null ? "" : format("%s [%.2f, %.2f, %.2f]", CellId.format(at.cell()), at.x(), at.y(), at.z());
    }

    static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
