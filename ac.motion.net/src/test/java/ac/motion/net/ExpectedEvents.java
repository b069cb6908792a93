package ac.motion.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.body.Trait;
import ac.motion.api.command.Action;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.command.RawState;
import ac.motion.api.event.Attach;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.PortalEntry;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.space.Position;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;

/** The events that a line of an expected file stands for, with every absent field at its documented default. */
final class ExpectedEvents {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Map<String, Stamp> STAMPS = Map.of(
            "instanceSeq",
            Stamp.INSTANCE,
            "positionSeq",
            Stamp.POSITION,
            "teleportSeq",
            Stamp.TELEPORT,
            "forceSeq",
            Stamp.FORCE_POSITION,
            "movementSeq",
            Stamp.MOVEMENT,
            "controlSeq",
            Stamp.SERVER_CONTROL,
            "vectorSeq",
            Stamp.VECTOR,
            "stateSeq",
            Stamp.STATE);
    private static final Map<Integer, Trait> BEHAVIOURS = Map.of(
            0x8,
            Trait.PLAYER,
            0x20,
            Trait.PLAYER_KILLER,
            0x2000,
            Trait.PLACED_AS_IS,
            0x200000,
            Trait.IMPENETRABLE,
            0x400000,
            Trait.IGNORES_BARRIERS,
            0x2000000,
            Trait.PLAYER_KILLER_LITE);

    private ExpectedEvents() {}

    /** All but skills, which the files give to six decimals only. */
    static List<MotionEvent> of(JsonNode line, int player) {
        int id = intAt(line, "id", player);
        Stamps stamps = stamps(line);
        return switch (line.get("op").asText()) {
            case "F748" -> List.of(positionUpdate(id, line.get("position")));
            case "F74C" -> List.of(movementUpdate(id, line, stamps));
            case "F619" ->
                List.of(
                        positionUpdate(id, line.get("position")),
                        movementUpdate(
                                id, line, stamps.with(Stamp.INSTANCE, intAt(line.get("position"), "instanceSeq"))));
            case "F74E" ->
                List.of(VectorUpdate.of(id, vector(line, "velocity"), vector(line, "omega"))
                        .withStamps(stamps));
            case "F745", "F7DB" -> List.of(spawn(id, line));
            case "F747" -> List.of(Remove.of(id).withStamps(stamps));
            case "F74B" -> List.of(StateUpdate.of(id, intAt(line, "state")).withStamps(stamps));
            case "F749" ->
                List.of(Attach.of(id, intAt(line, "parent"), intAt(line, "parentSlot"), intAt(line, "placement"))
                        .withStamps(stamps));
            case "F74A" -> List.of(Pickup.of(id).withStamps(stamps));
            case "F746" -> List.of(LocalPlayer.of(id));
            case "F751" -> List.of(PortalEntry.of().withStamps(stamps));
            case "F7B1/F61C" ->
                List.of(Input.builder(id, rawState(line.get("state")))
                        .position(position(line.get("position")))
                        .stamps(stamps)
                        .grounded((intAt(line, "contact") & 1) != 0)
                        .standingLongJump((intAt(line, "contact") & 2) != 0)
                        .build());
            case "F7B1/F753" ->
                List.of(PositionReport.of(id, position(line.get("position")), intAt(line, "contact") != 0)
                        .withStamps(stamps));
            case "F7B1/F61B" ->
                List.of(Jump.builder(id, floatAt(line, "extent"))
                        .velocity(vector(line, "velocity"))
                        .position(position(line.get("position")))
                        .stamps(stamps)
                        .build());
            default -> List.of();
        };
    }

    static void assertSkills(MotionEvent event, int player, JsonNode result) {
        assertThat(event).isInstanceOfSatisfying(Skills.class, skills -> {
            assertThat(List.of(skills.id(), skills.run(), skills.jump()))
                    .containsExactly(player, intAt(result, "run"), intAt(result, "jump"));
            assertThat(skills.burden()).isCloseTo(floatAt(result, "burden"), within(1e-6f));
        });
    }

    private static Stamps stamps(JsonNode fields) {
        Stamps stamps = Stamps.NONE;
        for (Map.Entry<String, Stamp> stamp : STAMPS.entrySet()) {
            stamps = fields.has(stamp.getKey()) ? stamps.with(stamp.getValue(), intAt(fields, stamp.getKey())) : stamps;
        }
        return stamps;
    }

    private static Vector3f vector(JsonNode fields, String key) {
        return fields.has(key) ? new Vector3f(floats(fields, key)) : new Vector3f();
    }

    private static Position position(JsonNode fields) {
        float[] at = floats(fields, "pos");
        float[] rot = fields.has("rot")
                ? floats(fields, "rot")
                : new float[] {
                    floatAt(fields, "qw", fields.has("flags") ? 0 : 1),
                    floatAt(fields, "qx", 0),
                    floatAt(fields, "qy", 0),
                    floatAt(fields, "qz", 0)
                };
        return Position.of(intAt(fields, "cell"), at[0], at[1], at[2], rot[0], rot[1], rot[2], rot[3]);
    }

    private static PositionUpdate positionUpdate(int id, JsonNode pack) {
        return PositionUpdate.builder(id, position(pack))
                .grounded((intAt(pack, "flags") & 4) != 0)
                .velocity(pack.has("velocity") ? vector(pack, "velocity") : null)
                .placement(intAt(pack, "placement", 0))
                .stamps(stamps(pack))
                .build();
    }

    private static MovementUpdate movementUpdate(int id, JsonNode line, Stamps stamps) {
        return MovementUpdate.builder(id, movement(line.get("movement")))
                .autonomous(intAt(line, "autonomous") != 0)
                .stamps(stamps)
                .build();
    }

    private static Movement movement(JsonNode fields) {
        Movement.Kind kind = switch (intAt(fields, "type")) {
            case 0 -> Movement.Kind.STATE;
            case 6 -> Movement.Kind.MOVE_TO_ENTITY;
            case 7 -> Movement.Kind.MOVE_TO_POSITION;
            case 8 -> Movement.Kind.TURN_TO_ENTITY;
            case 9 -> Movement.Kind.TURN_TO_HEADING;
            default -> Movement.Kind.OTHER;
        };
        MotionCommand style = command(fields, "style", "Invalid");
        String order = fields.has("moveTo") ? "moveTo" : "turnTo";
        return Movement.builder(kind)
                .style(style.isNone() ? null : style)
                .state(fields.has("state") ? state(fields.get("state")) : InterpretedState.READY)
                .standingLongJump((intAt(fields, "options") & 2) != 0)
                .target(intAt(fields, "target", intAt(fields, "stickTo", 0)))
                .destination(fields.has("cell") ? position(fields) : null)
                .targetHeading(fields.has("targetHeading") ? floatAt(fields, "targetHeading") : null)
                .parameters(fields.has(order) ? parameters(fields.get(order)) : MoveParameters.DEFAULTS)
                .runRate(floatAt(fields, "runRate", 1))
                .build();
    }

    private static MoveParameters parameters(JsonNode fields) {
        MoveParameters.Builder parameters = MoveParameters.builder()
                .flags(intAt(fields, "flags"))
                .speed(floatAt(fields, "speed"))
                .desiredHeading(floatAt(fields, "desiredHeading"));
        if (fields.has("minDistance")) {
            parameters
                    .distanceToObject(floatAt(fields, "distanceToObject"))
                    .minDistance(floatAt(fields, "minDistance"))
                    .failDistance(floatAt(fields, "failDistance"))
                    .walkRunThreshold(floatAt(fields, "walkRunThreshold"));
        }
        return parameters.build();
    }

    private static InterpretedState state(JsonNode fields) {
        return InterpretedState.builder()
                .style(command(fields, "style", "NonCombat"))
                .forward(command(fields, "forward", "Ready"))
                .sidestep(command(fields, "sidestep", "Invalid"))
                .turn(command(fields, "turn", "Invalid"))
                .forwardSpeed(floatAt(fields, "forwardSpeed", 1))
                .sidestepSpeed(floatAt(fields, "sidestepSpeed", 1))
                .turnSpeed(floatAt(fields, "turnSpeed", 1))
                .actions(actions(fields))
                .build();
    }

    private static RawState rawState(JsonNode fields) {
        List<HoldKey> keys = List.of(HoldKey.CURRENT, HoldKey.WALK, HoldKey.RUN);
        return RawState.builder()
                .holdKey(keys.get(intAt(fields, "holdKey", 1)))
                .style(command(fields, "style", "NonCombat"))
                .forward(command(fields, "forward", "Ready"))
                .sidestep(command(fields, "sidestep", "Invalid"))
                .turn(command(fields, "turn", "Invalid"))
                .forwardHoldKey(keys.get(intAt(fields, "forwardHoldKey", 0)))
                .sidestepHoldKey(keys.get(intAt(fields, "sidestepHoldKey", 0)))
                .turnHoldKey(keys.get(intAt(fields, "turnHoldKey", 0)))
                .forwardSpeed(floatAt(fields, "forwardSpeed", 1))
                .sidestepSpeed(floatAt(fields, "sidestepSpeed", 1))
                .turnSpeed(floatAt(fields, "turnSpeed", 1))
                .actions(actions(fields))
                .build();
    }

    private static List<Action> actions(JsonNode state) {
        return state.get("actions")
                .valueStream()
                .map(action -> Action.of(
                        command(action, "command", "Invalid"),
                        intAt(action, "stamp") % 0x8000,
                        floatAt(action, "speed"),
                        intAt(action, "stamp") >= 0x8000))
                .toList();
    }

    /** The files give an index beyond the table in hexadecimal. */
    private static MotionCommand command(JsonNode fields, String key, String absent) {
        String name = fields.has(key) ? fields.get(key).asText() : absent;
        return name.matches("0x\\w{4}") ? MotionCommand.INVALID : MotionCommand.named(name);
    }

    private static Spawn spawn(int id, JsonNode line) {
        JsonNode body = line.get("physics");
        JsonNode weenie = line.get("weenie");
        Stamps stamps = Stamps.NONE;
        for (int i = 0; i < 9; i++) {
            stamps = stamps.with(Stamp.values()[i], body.get("stamps").get(i).asInt());
        }
        Set<Trait> traits = new HashSet<>((intAt(weenie, "itemType") & 0x10) != 0 ? Set.of(Trait.CREATURE) : Set.of());
        BEHAVIOURS.keySet().stream()
                .filter(bit -> (intAt(weenie, "behaviour") & bit) != 0)
                .forEach(bit -> traits.add(BEHAVIOURS.get(bit)));
        return Spawn.builder(id)
                .replaces(line.get("op").asText().equals("F7DB"))
                .name(weenie.get("name").asText())
                .traits(traits)
                .stamps(stamps)
                .physicsState(intAt(body, "state"))
                .movement(body.has("movement") ? movement(body.get("movement")) : null)
                .autonomous(intAt(body, "autonomous", 0) != 0)
                .placement(intAt(body, "placement", 0))
                .position(body.has("position") ? position(body.get("position")) : null)
                .table(intAt(body, "table", 0))
                .setup(intAt(body, "setup", 0))
                .parent(intAt(body, "parent", 0))
                .parentSlot(intAt(body, "parentSlot", 0))
                .children(body.path("children")
                        .valueStream()
                        .map(pair -> Attach.of(whole(pair.get(0)), id, whole(pair.get(1)), 0))
                        .toList())
                .scale(floatAt(body, "scale", 1))
                .friction(floatAt(body, "friction", 0.95f))
                .elasticity(floatAt(body, "elasticity", 0.05f))
                .velocity(vector(body, "velocity"))
                .omega(vector(body, "omega"))
                .build();
    }

    static int intAt(JsonNode fields, String key) {
        return whole(fields.required(key));
    }

    private static int intAt(JsonNode fields, String key, int absent) {
        return fields.has(key) ? intAt(fields, key) : absent;
    }

    /** The files give ids and bits as hexadecimal text. */
    private static int whole(JsonNode number) {
        return Long.decode(number.asText()).intValue();
    }

    private static float floatAt(JsonNode fields, String key) {
        return Float.parseFloat(fields.required(key).asText());
    }

    private static float floatAt(JsonNode fields, String key, float absent) {
        return fields.has(key) ? floatAt(fields, key) : absent;
    }

    private static float[] floats(JsonNode fields, String key) {
        return JSON.convertValue(fields.required(key), float[].class);
    }
}
