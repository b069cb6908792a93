package ac.motion.table.internal;

import static ac.motion.api.command.MotionCommand.CROUCH;
import static ac.motion.api.command.MotionCommand.DEAD;
import static ac.motion.api.command.MotionCommand.FALLEN;
import static ac.motion.api.command.MotionCommand.FALLING;
import static ac.motion.api.command.MotionCommand.HAND_COMBAT;
import static ac.motion.api.command.MotionCommand.INVALID;
import static ac.motion.api.command.MotionCommand.MAGIC;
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
import ac.motion.table.internal.figure.Bearing;
import ac.motion.table.internal.figure.Mannequin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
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

    /** Metres forward in each frame of the link from Ready to a run. */
    private static final float[] REAL_RUN_START = {.025f, .063f, .082f, .084f, .079f, .084f, .086f, .087f, .088f, .089f
    };

    /** Metres forward in each frame of the link from a run to Ready. */
    private static final float[] REAL_RUN_STOP = {
        .103f, .117f, .121f, .119f, .108f, .091f, .065f, .032f, .013f, .012f, .006f
    };

    /** A mage who stops goes this many metres further than others, and as far to the right. */
    private static final float REAL_MAGIC_STEP = 0.14f;

    /** As many frames as make a mage's start lose the 1.5 m that it really does. */
    private static final int MAGIC_STEP_FRAMES = 22;

    private static final float REAL_MAGIC_RATE = 60;
    private static final int REAL_COMBAT_LANDING_FRAMES = 16;
    private static final float REAL_FIRST_WIND_UP_SECONDS = 0.68f;
    private static final float REAL_TENTH_WIND_UP_SECONDS = 3.55f;
    private static final float REAL_BLAST_SECONDS = 0.71f;

    private static final float RATE = 30;
    private static final float SIDESTEP_RATE = 24;
    private static final int RUN_FRAMES = 24;
    private static final int SIDESTEP_FRAMES = 20;
    private static final int TURN_FRAMES = 16;

    // What one cycle of each gait covers, in metres or radians.
    static final float WALK_STRIDE = REAL_WALK_STEP * REAL_WALK_FRAMES;
    static final float RUN_STRIDE = REAL_RUN_SPEED * RUN_FRAMES / RATE;
    static final float SIDESTEP_STRIDE = REAL_SIDESTEP_SPEED * SIDESTEP_FRAMES / SIDESTEP_RATE;
    static final float TURN_IN_A_CYCLE = REAL_TURN_RATE * TURN_FRAMES / RATE;

    /** Invented ids lie far above any that the game uses, so that a renderer never takes one for the game's. */
    static final int ID = 0x09FF0001;

    private static final int ANIMATION_IDS = 0x03FF0000;

    /** The table, which is immutable and so is shared by every world. */
    public static final MotionTable TABLE = new HumanoidTable().build();

    private final MotionTable.Builder table = MotionTable.builder(ID, NON_COMBAT);
    private final List<MotionCommand> commands = IntStream.iterate(1, HumanoidTable::isCommand, index -> index + 1)
            .mapToObj(MotionCommand::ofIndex)
            .toList();
    private int animations;

    /** The stances that motions are being added to, and how the figure stands in them. */
    private List<MotionCommand> stances =
            commands.stream().filter(c -> c.isStyle() && !c.isToggle()).toList();

    private Bearing bearing = Bearing.RELAXED;

    private HumanoidTable() {}

    private static boolean isCommand(int index) {
        return !MotionCommand.ofIndex(index).isNone();
    }

    /** Gaits are the same in every stance. What starts or ends at Ready moves alike, but looks different. */
    private MotionTable build() {
        addGaits();
        addTurnAndSidestep();
        cycle(FALLING, play(still(12, Looks.FALL), RATE));
        List<MotionCommand> all = stances;
        for (Bearing next : Bearing.values()) {
            stances = all.stream().filter(s -> Bearing.of(s) == next).toList();
            bearing = next;
            addStances();
            addStartsAndStops();
            addFallAndDeath();
            addPoses();
            addActions();
            addCasting();
        }
        return table.build();
    }

    private void addGaits() {
        List<Frame> walk = steps(REAL_WALK_FRAMES, 0, REAL_WALK_STEP);
        cycle(WALK_FORWARD, play(animation(REAL_WALK_ID, walk, Looks.WALK), REAL_WALK_RATE));
        cycle(RUN_FORWARD, play(moving(steps(RUN_FRAMES, 0, REAL_RUN_SPEED / RATE), Looks.RUN), RATE));
        link(WALK_FORWARD, RUN_FORWARD, ramp(5, REAL_WALK_SPEED, REAL_RUN_SPEED, Looks.WALK_TO_RUN));
        link(RUN_FORWARD, WALK_FORWARD, ramp(5, REAL_RUN_SPEED, REAL_WALK_SPEED, Looks.RUN_TO_WALK));
    }

    private void addTurnAndSidestep() {
        float each = REAL_SIDESTEP_SPEED / SIDESTEP_RATE;
        Animation sidestep = moving(steps(SIDESTEP_FRAMES, each, 0), Looks.SIDESTEP);
        Animation turn = still(TURN_FRAMES, Looks.TURN);
        cycle(SIDESTEP_RIGHT, play(sidestep, SIDESTEP_RATE).onlyFromDefault(true));
        cycle(TURN_RIGHT, play(turn, RATE).omega(0, 0, -REAL_TURN_RATE).onlyFromDefault(true));
        table.modifier(
                INVALID,
                SIDESTEP_RIGHT,
                MotionData.builder().velocity(REAL_SIDESTEP_SPEED, 0, 0).build());
        table.modifier(
                INVALID,
                TURN_RIGHT,
                MotionData.builder().omega(0, 0, -REAL_TURN_RATE).build());
    }

    private void addStances() {
        cycle(READY, play(still(30, Looks.IDLE), RATE));
        Animation draw = still(12, Looks.TAKE_STANCE);
        for (MotionCommand stance : stances) {
            table.defaultSubstate(stance, READY);
            if (!stance.equals(NON_COMBAT)) {
                table.link(NON_COMBAT, READY, stance, play(draw, RATE).build());
                table.link(stance, READY, NON_COMBAT, play(draw, -RATE).build());
            }
        }
    }

    private void addStartsAndStops() {
        link(WALK_FORWARD, READY, ramp(6, REAL_WALK_SPEED, 0, Looks.STOP_WALK));
        if (stances.contains(MAGIC)) {
            addMagicRunLinks();
        } else {
            link(READY, WALK_FORWARD, ramp(6, 0, REAL_WALK_SPEED, Looks.START_WALK));
            link(READY, RUN_FORWARD, play(forward(REAL_RUN_START, Looks.START_RUN), RATE));
            link(RUN_FORWARD, READY, play(forward(REAL_RUN_STOP, Looks.STOP_RUN), RATE));
        }
    }

    /** A mage steps into the stance after a run, and out of it, by the same animation in reverse, before one. */
    private void addMagicRunLinks() {
        bearing = Bearing.RELAXED;
        Animation start = forward(REAL_RUN_START, Looks.START_RUN);
        Animation stop = forward(REAL_RUN_STOP, Looks.STOP_RUN);
        bearing = Bearing.CASTING;
        float each = REAL_MAGIC_STEP / MAGIC_STEP_FRAMES;
        Animation step = moving(steps(MAGIC_STEP_FRAMES, each, each), Looks.TAKE_STANCE);
        link(
                READY,
                RUN_FORWARD,
                play(step, -REAL_MAGIC_RATE).addAnimation(AnimationRange.whole(start, REAL_MAGIC_RATE)));
        link(RUN_FORWARD, READY, play(stop, REAL_MAGIC_RATE).addAnimation(AnimationRange.whole(step, REAL_MAGIC_RATE)));
    }

    private void addFallAndDeath() {
        MotionData.Builder takeOff = play(still(6, Looks.TAKE_OFF), RATE);
        link(READY, FALLING, takeOff);
        link(WALK_FORWARD, FALLING, takeOff);
        link(RUN_FORWARD, FALLING, takeOff);
        MotionData landing = play(still(8, Looks.LAND), RATE).build();
        MotionData slowLanding =
                play(still(REAL_COMBAT_LANDING_FRAMES, Looks.LAND), RATE).build();
        for (MotionCommand stance : stances) {
            table.link(
                    stance, FALLING, READY, stance.equals(MAGIC) || stance.equals(HAND_COMBAT) ? slowLanding : landing);
        }

        Animation collapse = still(30, Looks.LIE_DOWN);
        cycle(DEAD, hold(collapse).clearsModifiers(true));
        link(READY, DEAD, play(collapse, RATE));
    }

    /** Every other substate is entered by a short animation, held at its last frame, and left by the reverse. */
    private void addPoses() {
        Animation crouch = still(15, Looks.CROUCH);
        Animation sit = still(15, Looks.SIT);
        Animation lie = still(15, Looks.LIE_DOWN);
        Map<MotionCommand, Animation> resting = Map.of(FALLEN, lie, CROUCH, crouch, SITTING, sit, SLEEPING, lie);
        Animation gesture = still(8, Looks.REACH);
        for (MotionCommand command : commands) {
            boolean rests = resting.containsKey(command);
            if (rests || (command.isSubstate() && command.index() > FALLING.index())) {
                Animation enter = resting.getOrDefault(command, gesture);
                cycle(command, hold(enter).clearsModifiers(rests));
                link(READY, command, play(enter, RATE));
                link(command, READY, play(enter, -RATE));
            }
        }
    }

    private void addActions() {
        MotionData.Builder deed = play(still(15, Looks.BLOW), RATE);
        MotionData.Builder emote = play(still(30, Looks.WAVE), RATE);
        for (MotionCommand command : commands) {
            if (command.isAction()) {
                link(READY, command, command.isChatEmote() ? emote : deed);
            }
        }
    }

    /** Replaces the common links of a spell's wind-ups and its blast. The eight middle wind-ups are evenly spaced. */
    private void addCasting() {
        Animation windUp = still(30, Looks.WIND_UP);
        for (int level = 1; level <= 10; level++) {
            float seconds = REAL_FIRST_WIND_UP_SECONDS
                    + (REAL_TENTH_WIND_UP_SECONDS - REAL_FIRST_WIND_UP_SECONDS) * (level - 1) / 9;
            String name = (level < 10 ? "MagicPowerUp0" : "MagicPowerUp") + level;
            link(READY, MotionCommand.named(name), playFor(windUp, seconds));
            link(READY, MotionCommand.named(name + "Purple"), playFor(windUp, seconds));
        }
        MotionCommand blast = MotionCommand.named("MagicBlast");
        Animation thrust = still(20, Looks.REACH);
        cycle(blast, hold(thrust));
        link(READY, blast, playFor(thrust, REAL_BLAST_SECONDS));
        link(blast, READY, playFor(thrust, -REAL_BLAST_SECONDS));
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

    private Animation still(int frames, Looks looks) {
        return posed(nextId(), steps(frames, 0, 0), looks).build();
    }

    /** A link that goes forward, changing evenly from one speed to another. */
    private MotionData.Builder ramp(int frames, float fromSpeed, float toSpeed, Looks looks) {
        float[] metres = new float[frames];
        for (int frame = 0; frame < frames; frame++) {
            metres[frame] = (fromSpeed + (toSpeed - fromSpeed) * (frame + 0.5f) / frames) / RATE;
        }
        return play(forward(metres, looks), RATE);
    }

    private Animation forward(float[] metres, Looks looks) {
        List<Frame> steps = new ArrayList<>();
        for (float step : metres) {
            steps.add(new Frame().setOrigin(0, step, 0));
        }
        return moving(steps, looks);
    }

    private Animation moving(List<Frame> steps, Looks looks) {
        return animation(nextId(), steps, looks);
    }

    private static List<Frame> steps(int frames, float right, float forward) {
        return Collections.nCopies(frames, new Frame().setOrigin(right, forward, 0));
    }

    private Animation animation(int id, List<Frame> steps, Looks looks) {
        Animation.Builder animation = posed(id, steps, looks);
        for (int frame = 0; frame < steps.size(); frame++) {
            animation.rootMotion(frame, steps.get(frame));
        }
        return animation.build();
    }

    /** The poses are worked out when one is first drawn. */
    private Animation.Builder posed(int id, List<Frame> steps, Looks looks) {
        Bearing standing = bearing;
        return Animation.builder(id, steps.size()).partFrames(Mannequin.PARTS, () -> looks.poses(standing, steps));
    }

    private static MotionData.Builder play(Animation animation, float rate) {
        return MotionData.builder().addAnimation(AnimationRange.whole(animation, rate));
    }

    /** A negative time plays it in reverse. */
    private static MotionData.Builder playFor(Animation animation, float seconds) {
        return play(animation, animation.frameCount() / seconds);
    }

    private static MotionData.Builder hold(Animation animation) {
        int last = animation.frameCount() - 1;
        return MotionData.builder().addAnimation(AnimationRange.of(animation, last, last, 0));
    }
}
