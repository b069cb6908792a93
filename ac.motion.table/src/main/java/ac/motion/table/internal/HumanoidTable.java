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
        addRunLinks();
        addTurnAndSidestep();
        addFallAndDeath();
        addPoses();
        addActions();
        addCasting();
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
        MotionData walkOff = ramp(6, 0, REAL_WALK_SPEED).build();
        stances.stream()
                .filter(stance -> !stance.equals(MAGIC))
                .forEach(stance -> table.link(stance, READY, WALK_FORWARD, walkOff));
        link(WALK_FORWARD, READY, ramp(6, REAL_WALK_SPEED, 0));
        link(WALK_FORWARD, RUN_FORWARD, ramp(5, REAL_WALK_SPEED, REAL_RUN_SPEED));
        link(RUN_FORWARD, WALK_FORWARD, ramp(5, REAL_RUN_SPEED, REAL_WALK_SPEED));
    }

    /** A mage steps into the stance after a run, and out of it, by the same animation in reverse, before one. */
    private void addRunLinks() {
        Animation start = forward(REAL_RUN_START);
        Animation stop = forward(REAL_RUN_STOP);
        link(READY, RUN_FORWARD, play(start, RATE));
        link(RUN_FORWARD, READY, play(stop, RATE));

        float each = REAL_MAGIC_STEP / MAGIC_STEP_FRAMES;
        Animation step = steady(nextId(), MAGIC_STEP_FRAMES, each, each);
        MotionData.Builder magicStart =
                play(step, -REAL_MAGIC_RATE).addAnimation(AnimationRange.whole(start, REAL_MAGIC_RATE));
        MotionData.Builder magicStop =
                play(stop, REAL_MAGIC_RATE).addAnimation(AnimationRange.whole(step, REAL_MAGIC_RATE));
        table.link(MAGIC, READY, RUN_FORWARD, magicStart.build());
        table.link(MAGIC, RUN_FORWARD, READY, magicStop.build());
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
        MotionData combatLanding = play(still(REAL_COMBAT_LANDING_FRAMES), RATE).build();
        table.link(MAGIC, FALLING, READY, combatLanding);
        table.link(HAND_COMBAT, FALLING, READY, combatLanding);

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

    /** Replaces the common links of a spell's wind-ups and its blast. The eight middle wind-ups are evenly spaced. */
    private void addCasting() {
        Animation windUp = still(30);
        for (int level = 1; level <= 10; level++) {
            float seconds = REAL_FIRST_WIND_UP_SECONDS
                    + (REAL_TENTH_WIND_UP_SECONDS - REAL_FIRST_WIND_UP_SECONDS) * (level - 1) / 9;
            String name = (level < 10 ? "MagicPowerUp0" : "MagicPowerUp") + level;
            link(READY, MotionCommand.named(name), playFor(windUp, seconds));
            link(READY, MotionCommand.named(name + "Purple"), playFor(windUp, seconds));
        }
        MotionCommand blast = MotionCommand.named("MagicBlast");
        Animation thrust = still(20);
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

    private Animation forward(float[] steps) {
        Animation.Builder animation = Animation.builder(nextId(), steps.length);
        for (int frame = 0; frame < steps.length; frame++) {
            animation.rootMotion(frame, new Frame().setOrigin(0, steps[frame], 0));
        }
        return animation.build();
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

    /** A negative time plays it in reverse. */
    private static MotionData.Builder playFor(Animation animation, float seconds) {
        return play(animation, animation.frameCount() / seconds);
    }

    private static MotionData.Builder hold(Animation animation) {
        int last = animation.frameCount() - 1;
        return MotionData.builder().addAnimation(AnimationRange.of(animation, last, last, 0));
    }
}
