package ac.motion.referee;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.entity.Finding;
import ac.motion.api.spi.ReportContext;
import ac.motion.api.state.StateHash;

/** Finds a player that moves while it is dead, frozen or in portal space, once its client must have heard of that. */
final class StateCheck {
    /** A stall each way fits into this many seconds. */
    private static final double GRACE = 3.2;

    /** A body may be nudged or fall over by this many metres. */
    private static final double SLACK = 2;

    /** A steep descent of more metres than this may end in a skid. */
    private static final double LEAST_DROP = 0.3;

    private boolean held;
    private double changedAt = -GRACE;
    private double moved;

    /** Whether it may have moved during the grace, which the next report would be the first to show. */
    private boolean coasting;

    /** Whether it has not reported since the state began. */
    private boolean silent;

    void hostChanged(ReportContext player, HeldKeys keys) {
        boolean wasHeld = held;
        held = isDead(player) || (player.physicsState() & (PhysicsState.FROZEN | PhysicsState.HIDDEN)) != 0;
        if (held != wasHeld) {
            changedAt = player.now();
            moved = 0;
            silent = true;
            coasting = keys.move() || !player.onWalkable() || player.elapsed() < GRACE;
        }
    }

    void judge(ReportContext player, Leg leg) {
        if (!held) {
            return;
        }
        boolean landsLate = silent && coasting && player.now() >= changedAt + GRACE;
        silent = false;
        if (landsLate || leg.rise() < -Math.max(LEAST_DROP, leg.level() / 2)) {
            // A corpse that has slid down a cliff, or ends a long flight, skids on.
            changedAt = player.now();
        }
        if (player.now() < changedAt + GRACE || coasting) {
            coasting = player.now() < changedAt + GRACE;
            return;
        }
        moved += leg.ownEffort();
        if (moved > SLACK && leg.ownEffort() > 0) {
            boolean frozen = (player.physicsState() & PhysicsState.FROZEN) != 0;
            String state = isDead(player) ? "dead" : frozen ? "frozen" : "in portal space";
            player.accuse(Finding.Kind.STATE, Evidence.of("it has moved %.1f m while %s", moved, state));
        }
    }

    void forgive() {
        moved = 0;
        coasting = true;
    }

    /** Whether its client may be keeping it still, in mid-air too. */
    boolean mayHold(ReportContext player) {
        return held || player.now() < changedAt + GRACE;
    }

    private static boolean isDead(ReportContext player) {
        return player.forward().equals(MotionCommand.DEAD);
    }

    void set(StateCheck other) {
        held = other.held;
        changedAt = other.changedAt;
        moved = other.moved;
        coasting = other.coasting;
        silent = other.silent;
    }

    void hash(StateHash hash) {
        hash.add(held).add(changedAt).add(moved).add(coasting).add(silent);
    }
}
