package ac.motion.api.command;

import ac.motion.api.space.CellId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A motion command: class bits in the top byte, and an index in the low 16. It prints by name. Values are those of the
 * last retail client. One that it does not know is still a command, and prints in hexadecimal.
 */
public final class MotionCommand {
    private static final List<CommandTable.Row> ROWS = CommandTable.read();
    private static final List<MotionCommand> BY_INDEX = commandsOf(ROWS);
    private static final Map<String, MotionCommand> BY_NAME = byName(BY_INDEX);

    /** No command: an axis that is not in use. */
    public static final MotionCommand INVALID = named("Invalid");

    /** The run key. */
    public static final MotionCommand HOLD_RUN = named("HoldRun");

    /** Standing at ease. */
    public static final MotionCommand READY = named("Ready");

    /** Walking; backward at a negative speed. */
    public static final MotionCommand WALK_FORWARD = named("WalkForward");

    /** The backward key. */
    public static final MotionCommand WALK_BACKWARDS = named("WalkBackwards");

    /** Running. */
    public static final MotionCommand RUN_FORWARD = named("RunForward");

    /** Turning; to the left at a negative speed. */
    public static final MotionCommand TURN_RIGHT = named("TurnRight");

    /** The turn-left key. */
    public static final MotionCommand TURN_LEFT = named("TurnLeft");

    /** Sidestepping; to the left at a negative speed. */
    public static final MotionCommand SIDESTEP_RIGHT = named("SideStepRight");

    /** The sidestep-left key. */
    public static final MotionCommand SIDESTEP_LEFT = named("SideStepLeft");

    /** In the air. */
    public static final MotionCommand FALLING = named("Falling");

    /** Knocked down. */
    public static final MotionCommand FALLEN = named("Fallen");

    /** Dead. */
    public static final MotionCommand DEAD = named("Dead");

    /** Crouching. */
    public static final MotionCommand CROUCH = named("Crouch");

    /** Sitting. */
    public static final MotionCommand SITTING = named("Sitting");

    /** Lying down. */
    public static final MotionCommand SLEEPING = named("Sleeping");

    /** Open, for a door. */
    public static final MotionCommand ON = named("On");

    /** Closed, for a door. */
    public static final MotionCommand OFF = named("Off");

    /** The peaceful stance. */
    public static final MotionCommand NON_COMBAT = named("NonCombat");

    /** The unarmed stance. */
    public static final MotionCommand HAND_COMBAT = named("HandCombat");

    /** The casting stance. */
    public static final MotionCommand MAGIC = named("Magic");

    /** A wave of the hand. */
    public static final MotionCommand WAVE = named("Wave");

    private final int value;
    private final String name;

    private MotionCommand(int value, String name) {
        this.value = value;
        this.name = name;
    }

    /** The command with this 32-bit value. A known one is not allocated anew. */
    public static MotionCommand of(int value) {
        MotionCommand known = ofIndex(value & 0xFFFF);
        return known.value == value ? known : new MotionCommand(value, CellId.format(value));
    }

    /** The command that a 16-bit wire index stands for, or {@link #INVALID}. */
    public static MotionCommand ofIndex(int index) {
        return BY_INDEX.get(index >= 0 && index < BY_INDEX.size() ? index : 0);
    }

    /** The command that the 2013 client meant by a wire index, or {@link #INVALID}. */
    public static MotionCommand ofIndex2013(int index) {
        for (CommandTable.Row row : ROWS) {
            if ((row.value2013() & 0xFFFF) == index) {
                return of(row.value());
            }
        }
        return INVALID;
    }

    /** The command of this name, in any letter case. */
    public static Optional<MotionCommand> find(String name) {
        return Optional.ofNullable(BY_NAME.get(name.toLowerCase(Locale.ROOT)));
    }

    /** The command of this name, in any letter case; throws {@link IllegalArgumentException} if there is none. */
    public static MotionCommand named(String name) {
        return find(name).orElseThrow(() -> new IllegalArgumentException("no command is named " + name));
    }

    /** All 32 bits. */
    public int value() {
        return value;
    }

    /** The low 16 bits, which are what the wire carries. */
    public int index() {
        return value & 0xFFFF;
    }

    /** Whether this is no command at all. */
    public boolean isNone() {
        return value == 0;
    }

    /** Whether this is a stance. */
    public boolean isStyle() {
        return value < 0;
    }

    /** Whether this is a looping state, which replaces the one before it. */
    public boolean isSubstate() {
        return (value & 0x40000000) != 0;
    }

    /** Whether this can be added to a substate, as turns and sidesteps are. */
    public boolean isModifier() {
        return (value & 0x20000000) != 0;
    }

    /** Whether this plays once, over the substate. */
    public boolean isAction() {
        return (value & 0x10000000) != 0;
    }

    /** Whether this has a press and a release. */
    public boolean isToggle() {
        return (value & 0x04000000) != 0;
    }

    /** Whether this is an emote that only the peaceful stance allows. */
    public boolean isChatEmote() {
        return (value & 0x02000000) != 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MotionCommand that && value == that.value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    /** The command's name, such as {@code RunForward}. */
    @Override
    public String toString() {
        return name;
    }

    private static List<MotionCommand> commandsOf(List<CommandTable.Row> rows) {
        List<MotionCommand> commands = new ArrayList<>();
        for (CommandTable.Row row : rows) {
            commands.add(new MotionCommand(row.value(), row.name()));
        }
        return List.copyOf(commands);
    }

    private static Map<String, MotionCommand> byName(List<MotionCommand> commands) {
        Map<String, MotionCommand> byName = new HashMap<>();
        for (MotionCommand command : commands) {
            byName.putIfAbsent(command.name.toLowerCase(Locale.ROOT), command);
        }
        return Map.copyOf(byName);
    }
}
