package ac.motion.referee;

import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.RawState;
import ac.motion.api.entity.Finding;
import ac.motion.api.spi.ReportContext;
import ac.motion.api.state.StateHash;

/** The keys that a client last said it holds. A change may have been lost since. */
final class HeldKeys {
    private static final RawState NONE = RawState.builder().build();
    private static final double TOLERANCE = 1.02;

    private RawState keys = NONE;

    void take(RawState keys) {
        this.keys = keys;
    }

    /** A key has the speed 1. Some clients name the run and its rate themselves, which is no faster. */
    void judgeSpeeds(ReportContext player, Abilities abilities) {
        boolean multiplied = runs(keys.forwardHoldKey()) && !keys.forward().equals(MotionCommand.RUN_FORWARD);
        double most = multiplied ? 1 : abilities.runRate();
        if (walks() && Math.abs(keys.forwardSpeed()) > most * TOLERANCE) {
            accuse(player, "forward", keys.forwardSpeed(), most);
        } else if (sidesteps() && Math.abs(keys.sidestepSpeed()) > TOLERANCE) {
            accuse(player, "sidestep", keys.sidestepSpeed(), 1);
        }
    }

    boolean runsForward() {
        return keys.forward().equals(MotionCommand.RUN_FORWARD)
                || (keys.forward().equals(MotionCommand.WALK_FORWARD) && runs(keys.forwardHoldKey()));
    }

    boolean sidesteps() {
        return !keys.sidestep().isNone();
    }

    /** Whether they carry the player anywhere. */
    boolean move() {
        return walks() || sidesteps();
    }

    private boolean walks() {
        return keys.forward().equals(MotionCommand.WALK_FORWARD)
                || keys.forward().equals(MotionCommand.WALK_BACKWARDS)
                || keys.forward().equals(MotionCommand.RUN_FORWARD);
    }

    private boolean runs(HoldKey pace) {
        return (pace == HoldKey.CURRENT ? keys.holdKey() : pace) == HoldKey.RUN;
    }

    private static void accuse(ReportContext player, String key, double speed, double most) {
        player.accuse(
                Finding.Kind.SPEED, Evidence.of("its %s key has the speed %.2f; the most is %.2f", key, speed, most));
    }

    void set(HeldKeys other) {
        keys = other.keys;
    }

    void hash(StateHash hash) {
        hash.add(runsForward()).add(walks()).add(sidesteps());
    }
}
