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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;

/** The events that a line of an expected file stands for, with every absent field at its documented default. */
final class ExpectedEvents {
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
    static List<MotionEvent> of(Json line, int player) {
        int id = line.intAt("id", player);
        Stamps stamps = stamps(line);
        return switch (line.text("op")) {
            case "F748" -> List.of(positionUpdate(id, line.get("position")));
            case "F74C" -> List.of(movementUpdate(id, line, stamps));
            case "F619" ->
                List.of(
                        positionUpdate(id, line.get("position")),
                        movementUpdate(
                                id,
                                line,
                                stamps.with(Stamp.INSTANCE, line.get("position").intAt("instanceSeq"))));
            case "F74E" ->
                List.of(VectorUpdate.of(id, vector(line, "velocity"), vector(line, "omega"))
                        .withStamps(stamps));
            case "F745", "F7DB" -> List.of(spawn(id, line));
            case "F747" -> List.of(Remove.of(id).withStamps(stamps));
            case "F74B" -> List.of(StateUpdate.of(id, line.intAt("state")).withStamps(stamps));
            case "F749" ->
                List.of(Attach.of(id, line.intAt("parent"), line.intAt("parentSlot"), line.intAt("placement"))
                        .withStamps(stamps));
            case "F74A" -> List.of(Pickup.of(id).withStamps(stamps));
            case "F746" -> List.of(LocalPlayer.of(id));
            case "F751" -> List.of(PortalEntry.of().withStamps(stamps));
            case "F7B1/F61C" ->
                List.of(Input.builder(id, rawState(line.get("state")))
                        .position(position(line.get("position")))
                        .stamps(stamps)
                        .grounded((line.intAt("contact") & 1) != 0)
                        .standingLongJump((line.intAt("contact") & 2) != 0)
                        .build());
            case "F7B1/F753" ->
                List.of(PositionReport.of(id, position(line.get("position")), line.intAt("contact") != 0)
                        .withStamps(stamps));
            case "F7B1/F61B" ->
                List.of(Jump.builder(id, line.floatAt("extent"))
                        .velocity(vector(line, "velocity"))
                        .position(position(line.get("position")))
                        .stamps(stamps)
                        .build());
            default -> List.of();
        };
    }

    static void assertSkills(MotionEvent event, int player, Json result) {
        assertThat(event).isInstanceOfSatisfying(Skills.class, skills -> {
            assertThat(List.of(skills.id(), skills.run(), skills.jump()))
                    .containsExactly(player, result.intAt("run"), result.intAt("jump"));
            assertThat(skills.burden()).isCloseTo(result.floatAt("burden"), within(1e-6f));
        });
    }

    private static Stamps stamps(Json fields) {
        Stamps stamps = Stamps.NONE;
        for (Map.Entry<String, Stamp> stamp : STAMPS.entrySet()) {
            stamps = fields.has(stamp.getKey()) ? stamps.with(stamp.getValue(), fields.intAt(stamp.getKey())) : stamps;
        }
        return stamps;
    }

    private static Vector3f vector(Json fields, String key) {
        return fields.has(key) ? new Vector3f(fields.floats(key)) : new Vector3f();
    }

    private static Position position(Json fields) {
        float[] at = fields.floats("pos");
        float[] rot = fields.has("rot")
                ? fields.floats("rot")
                : new float[] {
                    fields.floatAt("qw", fields.has("flags") ? 0 : 1),
                    fields.floatAt("qx", 0),
                    fields.floatAt("qy", 0),
                    fields.floatAt("qz", 0)
                };
        return Position.of(fields.intAt("cell"), at[0], at[1], at[2], rot[0], rot[1], rot[2], rot[3]);
    }

    private static PositionUpdate positionUpdate(int id, Json pack) {
        return PositionUpdate.builder(id, position(pack))
                .grounded((pack.intAt("flags") & 4) != 0)
                .velocity(pack.has("velocity") ? vector(pack, "velocity") : null)
                .placement(pack.intAt("placement", 0))
                .stamps(stamps(pack))
                .build();
    }

    private static MovementUpdate movementUpdate(int id, Json line, Stamps stamps) {
        return MovementUpdate.builder(id, movement(line.get("movement")))
                .autonomous(line.intAt("autonomous") != 0)
                .stamps(stamps)
                .build();
    }

    private static Movement movement(Json fields) {
        Movement.Kind kind = switch (fields.intAt("type")) {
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
                .standingLongJump((fields.intAt("options") & 2) != 0)
                .target(fields.intAt("target", fields.intAt("stickTo", 0)))
                .destination(fields.has("cell") ? position(fields) : null)
                .targetHeading(fields.has("targetHeading") ? fields.floatAt("targetHeading") : null)
                .parameters(fields.has(order) ? parameters(fields.get(order)) : MoveParameters.DEFAULTS)
                .runRate(fields.floatAt("runRate", 1))
                .build();
    }

    private static MoveParameters parameters(Json fields) {
        MoveParameters.Builder parameters = MoveParameters.builder()
                .flags(fields.intAt("flags"))
                .speed(fields.floatAt("speed"))
                .desiredHeading(fields.floatAt("desiredHeading"));
        if (fields.has("minDistance")) {
            parameters
                    .distanceToObject(fields.floatAt("distanceToObject"))
                    .minDistance(fields.floatAt("minDistance"))
                    .failDistance(fields.floatAt("failDistance"))
                    .walkRunThreshold(fields.floatAt("walkRunThreshold"));
        }
        return parameters.build();
    }

    private static InterpretedState state(Json fields) {
        return InterpretedState.builder()
                .style(command(fields, "style", "NonCombat"))
                .forward(command(fields, "forward", "Ready"))
                .sidestep(command(fields, "sidestep", "Invalid"))
                .turn(command(fields, "turn", "Invalid"))
                .forwardSpeed(fields.floatAt("forwardSpeed", 1))
                .sidestepSpeed(fields.floatAt("sidestepSpeed", 1))
                .turnSpeed(fields.floatAt("turnSpeed", 1))
                .actions(actions(fields))
                .build();
    }

    private static RawState rawState(Json fields) {
        List<HoldKey> keys = List.of(HoldKey.CURRENT, HoldKey.WALK, HoldKey.RUN);
        return RawState.builder()
                .holdKey(keys.get(fields.intAt("holdKey", 1)))
                .style(command(fields, "style", "NonCombat"))
                .forward(command(fields, "forward", "Ready"))
                .sidestep(command(fields, "sidestep", "Invalid"))
                .turn(command(fields, "turn", "Invalid"))
                .forwardHoldKey(keys.get(fields.intAt("forwardHoldKey", 0)))
                .sidestepHoldKey(keys.get(fields.intAt("sidestepHoldKey", 0)))
                .turnHoldKey(keys.get(fields.intAt("turnHoldKey", 0)))
                .forwardSpeed(fields.floatAt("forwardSpeed", 1))
                .sidestepSpeed(fields.floatAt("sidestepSpeed", 1))
                .turnSpeed(fields.floatAt("turnSpeed", 1))
                .actions(actions(fields))
                .build();
    }

    private static List<Action> actions(Json state) {
        return state.get("actions").items().stream()
                .map(action -> Action.of(
                        command(action, "command", "Invalid"),
                        action.intAt("stamp") % 0x8000,
                        action.floatAt("speed"),
                        action.intAt("stamp") >= 0x8000))
                .toList();
    }

    /** The files give an index beyond the table in hexadecimal. */
    private static MotionCommand command(Json fields, String key, String absent) {
        String name = fields.has(key) ? fields.text(key) : absent;
        return name.matches("0x\\w{4}") ? MotionCommand.INVALID : MotionCommand.named(name);
    }

    private static Spawn spawn(int id, Json line) {
        Json body = line.get("physics");
        Json weenie = line.get("weenie");
        Stamps stamps = Stamps.NONE;
        for (int i = 0; i < 9; i++) {
            stamps = stamps.with(
                    Stamp.values()[i], body.get("stamps").items().get(i).asInt());
        }
        Set<Trait> traits = new HashSet<>((weenie.intAt("itemType") & 0x10) != 0 ? Set.of(Trait.CREATURE) : Set.of());
        BEHAVIOURS.keySet().stream()
                .filter(bit -> (weenie.intAt("behaviour") & bit) != 0)
                .forEach(bit -> traits.add(BEHAVIOURS.get(bit)));
        List<Json> children = body.has("children") ? body.get("children").items() : List.of();
        return Spawn.builder(id)
                .replaces(line.text("op").equals("F7DB"))
                .name(weenie.text("name"))
                .traits(traits)
                .stamps(stamps)
                .physicsState(body.intAt("state"))
                .movement(body.has("movement") ? movement(body.get("movement")) : null)
                .autonomous(body.intAt("autonomous", 0) != 0)
                .placement(body.intAt("placement", 0))
                .position(body.has("position") ? position(body.get("position")) : null)
                .table(body.intAt("table", 0))
                .setup(body.intAt("setup", 0))
                .parent(body.intAt("parent", 0))
                .parentSlot(body.intAt("parentSlot", 0))
                .children(children.stream()
                        .map(Json::items)
                        .map(pair ->
                                Attach.of(pair.get(0).asInt(), id, pair.get(1).asInt(), 0))
                        .toList())
                .scale(body.floatAt("scale", 1))
                .friction(body.floatAt("friction", 0.95f))
                .elasticity(body.floatAt("elasticity", 0.05f))
                .velocity(vector(body, "velocity"))
                .omega(vector(body, "omega"))
                .build();
    }
}
