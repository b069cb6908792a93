package ac.motion.table.internal;

import static ac.motion.api.command.MotionCommand.CROUCH;
import static ac.motion.api.command.MotionCommand.DEAD;
import static ac.motion.api.command.MotionCommand.FALLEN;
import static ac.motion.api.command.MotionCommand.FALLING;
import static ac.motion.api.command.MotionCommand.INVALID;
import static ac.motion.api.command.MotionCommand.NON_COMBAT;
import static ac.motion.api.command.MotionCommand.READY;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.SIDESTEP_RIGHT;
import static ac.motion.api.command.MotionCommand.SITTING;
import static ac.motion.api.command.MotionCommand.SLEEPING;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.Frame;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes the built-in table. The constants marked "real" are the game's, and everything else is invented. */
public final class HumanoidTable {
    private static final int REAL_WALK_ID = 0x03000003;
    private static final int REAL_WALK_FRAMES = 36;
    private static final float REAL_WALK_RATE = 66.9f;
    private static final float REAL_WALK_STEP = 0.0388889f;
    private static final float REAL_WALK_SPEED = REAL_WALK_STEP * REAL_WALK_RATE;
    private static final float REAL_RUN_SPEED = 4;
    private static final float REAL_SIDESTEP_SPEED = 1.2f;
    private static final float REAL_TURN_RATE = 1.5f;

    private static final float RATE = 30;
    private static final float SIDESTEP_RATE = 24;

    /** Invented ids lie far above any that the game uses, so that a renderer never takes one for the game's. */
    private static final int TABLE_ID = 0x09FF0001;

    private static final int ANIMATION_IDS = 0x03FF0000;

    /** The table, which is immutable and so is shared by every world. */
    public static final MotionTable TABLE = new HumanoidTable().build();

    private final MotionTable.Builder table = MotionTable.builder(TABLE_ID, NON_COMBAT);
    private final List<MotionCommand> commands = IntStream.iterate(1, HumanoidTable::isCommand, index -> index + 1)
            .mapToObj(MotionCommand::ofIndex)
            .toList();
    private final List<MotionCommand> stances =
            commands.stream().filter(c -> c.isStyle() && !c.isToggle()).toList();
    private int animations;

    private HumanoidTable() {}

    private static boolean isCommand(int index) {
        return !MotionCommand.ofIndex(index).isNone();
    }

    private MotionTable build() {
        addStances();
        addGaits();
        addTurnAndSidestep();
        addFallAndDeath();
        addPoses();
        addActions();
        return table.build();
    }

    private void addStances() {
        cycle(READY, play(still(30), RATE));
        Animation draw = still(12);
        for (MotionCommand stance : stances) {
            table.defaultSubstate(stance, READY);
            if (!stance.equals(NON_COMBAT)) {
                table.link(NON_COMBAT, READY, stance, play(draw, RATE).build());
                table.link(stance, READY, NON_COMBAT, play(draw, -RATE).build());
            }
        }
    }

    private void addGaits() {
        cycle(WALK_FORWARD, play(steady(REAL_WALK_ID, REAL_WALK_FRAMES, 0, REAL_WALK_STEP), REAL_WALK_RATE));
        cycle(RUN_FORWARD, play(steady(nextId(), 24, 0, REAL_RUN_SPEED / RATE), RATE));
        link(READY, WALK_FORWARD, ramp(6, 0, REAL_WALK_SPEED));
        link(WALK_FORWARD, READY, ramp(6, REAL_WALK_SPEED, 0));
        link(READY, RUN_FORWARD, ramp(8, 0, REAL_RUN_SPEED));
        link(RUN_FORWARD, READY, ramp(8, REAL_RUN_SPEED, 0));
        link(WALK_FORWARD, RUN_FORWARD, ramp(5, REAL_WALK_SPEED, REAL_RUN_SPEED));
        link(RUN_FORWARD, WALK_FORWARD, ramp(5, REAL_RUN_SPEED, REAL_WALK_SPEED));
    }

    private void addTurnAndSidestep() {
        Animation sidestep = steady(nextId(), 20, REAL_SIDESTEP_SPEED / SIDESTEP_RATE, 0);
        cycle(SIDESTEP_RIGHT, play(sidestep, SIDESTEP_RATE).onlyFromDefault(true));
        cycle(TURN_RIGHT, play(still(16), RATE).omega(0, 0, -REAL_TURN_RATE).onlyFromDefault(true));
        table.modifier(
                INVALID,
                SIDESTEP_RIGHT,
                MotionData.builder().velocity(REAL_SIDESTEP_SPEED, 0, 0).build());
        table.modifier(
                INVALID,
                TURN_RIGHT,
                MotionData.builder().omega(0, 0, -REAL_TURN_RATE).build());
    }

    private void addFallAndDeath() {
        cycle(FALLING, play(still(12), RATE));
        MotionData.Builder takeOff = play(still(6), RATE);
        link(READY, FALLING, takeOff);
        link(WALK_FORWARD, FALLING, takeOff);
        link(RUN_FORWARD, FALLING, takeOff);
        link(FALLING, READY, play(still(8), RATE));

        Animation collapse = still(30);
        cycle(DEAD, hold(collapse).clearsModifiers(true));
        link(READY, DEAD, play(collapse, RATE));
    }

    /** Every other substate is entered by a short animation, held at its last frame, and left by the reverse. */
    private void addPoses() {
        Set<MotionCommand> resting = Set.of(FALLEN, CROUCH, SITTING, SLEEPING);
        Animation rest = still(15);
        Animation gesture = still(8);
        for (MotionCommand command : commands) {
            boolean rests = resting.contains(command);
            if (rests || (command.isSubstate() && command.index() > FALLING.index())) {
                Animation enter = rests ? rest : gesture;
                cycle(command, hold(enter).clearsModifiers(rests));
                link(READY, command, play(enter, RATE));
                link(command, READY, play(enter, -RATE));
            }
        }
    }

    private void addActions() {
        MotionData.Builder deed = play(still(15), RATE);
        MotionData.Builder emote = play(still(30), RATE);
        for (MotionCommand command : commands) {
            if (command.isAction()) {
                link(READY, command, command.isChatEmote() ? emote : deed);
            }
        }
    }

    private void cycle(MotionCommand substate, MotionData.Builder motion) {
        MotionData data = motion.build();
        stances.forEach(stance -> table.cycle(stance, substate, data));
    }

    private void link(MotionCommand from, MotionCommand to, MotionData.Builder motion) {
        MotionData data = motion.build();
        stances.forEach(stance -> table.link(stance, from, to, data));
    }

    private int nextId() {
        return ANIMATION_IDS + ++animations;
    }

    private Animation still(int frames) {
        return Animation.builder(nextId(), frames).build();
    }

    /** A link that goes forward, changing evenly from one speed to another. */
    private MotionData.Builder ramp(int frames, float fromSpeed, float toSpeed) {
        Animation.Builder animation = Animation.builder(nextId(), frames);
        for (int frame = 0; frame < frames; frame++) {
            float speed = fromSpeed + (toSpeed - fromSpeed) * (frame + 0.5f) / frames;
            animation.rootMotion(frame, new Frame().setOrigin(0, speed / RATE, 0));
        }
        return play(animation.build(), RATE);
    }

    private static Animation steady(int id, int frames, float right, float forward) {
        Animation.Builder animation = Animation.builder(id, frames);
        for (int frame = 0; frame < frames; frame++) {
            animation.rootMotion(frame, new Frame().setOrigin(right, forward, 0));
        }
        return animation.build();
    }

    private static MotionData.Builder play(Animation animation, float rate) {
        return MotionData.builder().addAnimation(AnimationRange.whole(animation, rate));
    }

    private static MotionData.Builder hold(Animation animation) {
        int last = animation.frameCount() - 1;
        return MotionData.builder().addAnimation(AnimationRange.of(animation, last, last, 0));
    }
}
