package ac.motion.log.internal;

import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A movement, in a line of its own or inside a spawn. A line has only the fields that its kind reads. Values that a
 * host set although the kind ignores them go under {@code unused}, so that they survive without looking effective.
 */
final class MovementFormat {
    static final List<String> TYPES = List.of("motion", "moveTo", "navigate", "turnTo", "stance");

    private enum Part {
        STATE,
        TARGET,
        DESTINATION,
        TARGET_HEADING,
        PARAMETERS,
        RUN_RATE
    }

    private MovementFormat() {}

    static String typeOf(Movement movement) {
        return switch (movement.kind()) {
            case STATE -> "motion";
            case MOVE_TO_ENTITY, MOVE_TO_POSITION -> movement.navigates() ? "navigate" : "moveTo";
            case TURN_TO_ENTITY, TURN_TO_HEADING -> "turnTo";
            case OTHER -> "stance";
        };
    }

    private static EnumSet<Part> partsOf(Movement.Kind kind) {
        return switch (kind) {
            case STATE -> EnumSet.of(Part.STATE, Part.TARGET);
            case MOVE_TO_ENTITY -> EnumSet.of(Part.TARGET, Part.DESTINATION, Part.PARAMETERS, Part.RUN_RATE);
            case MOVE_TO_POSITION -> EnumSet.of(Part.DESTINATION, Part.PARAMETERS, Part.RUN_RATE);
            case TURN_TO_ENTITY -> EnumSet.of(Part.TARGET, Part.TARGET_HEADING, Part.PARAMETERS);
            case TURN_TO_HEADING -> EnumSet.of(Part.PARAMETERS);
            case OTHER -> EnumSet.noneOf(Part.class);
        };
    }

    /** Reads the movement that the object's {@code type} names. */
    static Movement read(Fields in) {
        Movement.Kind kind = readKind(in);
        Movement.Builder movement =
                Movement.builder(kind).navigates(in.get("type").isWord("navigate"));
        readParts(partsOf(kind), targetName(kind), in, movement);
        if (kind != Movement.Kind.STATE) {
            in.read("style", Value::command, movement::style);
        } else if (!in.has("firstStyle")) {
            movement.style(in.get("style", Value::command, MotionCommand.NON_COMBAT));
        } else if (!in.get("firstStyle").isWord("unchanged")) {
            movement.style(in.get("firstStyle").command());
        }
        Value unused = in.find("unused");
        if (unused != null) {
            unused.object().readAll(rest -> readParts(EnumSet.complementOf(partsOf(kind)), "target", rest, movement));
        }
        return movement.build();
    }

    private static Movement.Kind readKind(Fields in) {
        Value type = in.get("type");
        return switch (Words.fold(type.text())) {
            case "motion" -> Movement.Kind.STATE;
            case "stance" -> Movement.Kind.OTHER;
            case "moveto", "navigate" -> {
                if (in.has("target")) {
                    yield Movement.Kind.MOVE_TO_ENTITY;
                }
                if (!in.has("cell") && !in.get("nowhere", Value::flag, false)) {
                    throw in.missing("\"target\", or \"cell\" with \"pos\",");
                }
                yield Movement.Kind.MOVE_TO_POSITION;
            }
            case "turnto" -> {
                if (!in.has("target") && !in.has("desiredHeading")) {
                    throw in.missing("\"target\" or \"desiredHeading\"");
                }
                yield in.has("target") ? Movement.Kind.TURN_TO_ENTITY : Movement.Kind.TURN_TO_HEADING;
            }
            default -> throw type.mustBe("one of " + String.join(", ", TYPES));
        };
    }

    private static Movement.Builder readParts(Set<Part> parts, String target, Fields in, Movement.Builder movement) {
        for (Part part : parts) {
            switch (part) {
                case STATE ->
                    movement.state(StateFormat.readInterpreted(in))
                            .standingLongJump(in.get("standingLongJump", Value::flag, false));
                case TARGET -> in.read(target, Value::bits, movement::target);
                case DESTINATION -> movement.destination(PositionFormat.readIfPresent(in));
                case TARGET_HEADING -> in.read("targetHeading", Value::anyReal, movement::targetHeading);
                case PARAMETERS -> movement.parameters(readParameters(in));
                case RUN_RATE -> movement.runRate(in.get("runRate", Value::anyReal, 1f));
            }
        }
        return movement;
    }

    private static MoveParameters readParameters(Fields in) {
        MoveParameters.Builder parameters = MoveParameters.builder();
        in.read("flags", Value::bits, parameters::flags);
        in.read("distanceToObject", Value::anyReal, parameters::distanceToObject);
        in.read("minDistance", Value::anyReal, parameters::minDistance);
        in.read("failDistance", Value::anyReal, parameters::failDistance);
        in.read("speed", Value::anyReal, parameters::speed);
        in.read("walkRunThreshold", Value::anyReal, parameters::walkRunThreshold);
        in.read("desiredHeading", Value::anyReal, parameters::desiredHeading);
        return parameters.build();
    }

    /** Writes all of a movement but its {@code type}. */
    static void write(Movement movement, LineBuilder out) {
        Movement.Kind kind = movement.kind();
        writeStyle(movement, out);
        for (Part part : partsOf(kind)) {
            writePart(part, targetName(kind), movement, out);
        }
        out.flag("nowhere", kind == Movement.Kind.MOVE_TO_POSITION && movement.destination() == null, false);
        Set<Part> unused = EnumSet.complementOf(partsOf(kind));
        unused.removeIf(part -> isDefault(part, movement));
        if (!unused.isEmpty()) {
            out.object("unused", () -> unused.forEach(part -> writePart(part, "target", movement, out)));
        }
    }

    private static void writeStyle(Movement movement, LineBuilder out) {
        MotionCommand style = movement.style();
        if (movement.kind() != Movement.Kind.STATE) {
            if (style != null) {
                out.command("style", style);
            }
        } else if (style == null) {
            out.text("firstStyle", "unchanged");
        } else {
            out.command("firstStyle", style, movement.state().style());
        }
    }

    private static void writePart(Part part, String target, Movement movement, LineBuilder out) {
        switch (part) {
            case STATE -> {
                StateFormat.write(movement.state(), out);
                out.flag("standingLongJump", movement.standingLongJump(), false);
            }
            case TARGET -> {
                if (movement.kind() != Movement.Kind.STATE || movement.target() != 0) {
                    out.bits(target, movement.target());
                }
            }
            case DESTINATION -> PositionFormat.write(movement.destination(), out);
            case TARGET_HEADING -> {
                Float heading = movement.targetHeading();
                if (heading != null) {
                    out.real("targetHeading", heading);
                }
            }
            case PARAMETERS -> writeParameters(movement, out);
            case RUN_RATE -> out.real("runRate", movement.runRate(), 1);
        }
    }

    private static void writeParameters(Movement movement, LineBuilder out) {
        MoveParameters parameters = movement.parameters();
        MoveParameters usual = MoveParameters.DEFAULTS;
        out.bits("flags", parameters.flags(), usual.flags());
        out.real("distanceToObject", parameters.distanceToObject(), usual.distanceToObject());
        out.real("minDistance", parameters.minDistance(), usual.minDistance());
        out.real("failDistance", parameters.failDistance(), usual.failDistance());
        out.real("speed", parameters.speed(), usual.speed());
        out.real("walkRunThreshold", parameters.walkRunThreshold(), usual.walkRunThreshold());
        if (movement.kind() == Movement.Kind.TURN_TO_HEADING) {
            out.real("desiredHeading", parameters.desiredHeading());
        } else {
            out.real("desiredHeading", parameters.desiredHeading(), usual.desiredHeading());
        }
    }

    private static boolean isDefault(Part part, Movement movement) {
        return switch (part) {
            case STATE -> movement.state().equals(InterpretedState.READY) && !movement.standingLongJump();
            case TARGET -> movement.target() == 0;
            case DESTINATION -> movement.destination() == null;
            case TARGET_HEADING -> movement.targetHeading() == null;
            case PARAMETERS -> movement.parameters().equals(MoveParameters.DEFAULTS);
            case RUN_RATE -> movement.runRate() == 1;
        };
    }

    private static String targetName(Movement.Kind kind) {
        return kind == Movement.Kind.STATE ? "stickTo" : "target";
    }
}
