package ac.motion.referee;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.command.SkillFormulas;
import ac.motion.api.event.Control;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stick;
import ac.motion.api.spi.ReportContext;
import ac.motion.api.state.StateHash;

/**
 * How fast a player may run and how high it may jump, by what the host has said. A gain counts at once. A loss counts
 * only when the client must have heard of it.
 */
final class Abilities {
    /** The most that any skills give: a rate, and metres. */
    private static final double TOP_RUN_RATE = SkillFormulas.runRate(SkillFormulas.CAPPED_RUN_SKILL, 0);

    private static final double TOP_JUMP = SkillFormulas.jumpHeight(Integer.MAX_VALUE, 0, 1);

    /** A message and the answer to it have both got through after so many seconds. */
    private static final double ROUND_TRIP = 5;

    /** A stick pulls this many times as fast as its body runs. */
    private static final double STICK_PULL = 5;

    /** The run rate and the full jump in metres, by the host's latest word; 0 while unknown. */
    private double runRate;

    private double jump;

    /** The greatest of the earlier values, while the client may still be using them. */
    private double formerRunRate;

    private double formerJump;
    private double changedAt;
    private boolean hasSkills;

    /** How many times as fast as a run the host's latest order may move the player, and until when. */
    private double orderSpeed = 1;

    private double orderUntil;

    void hostChanged(ReportContext player, MotionEvent event) {
        Skills skills = player.skills();
        if (skills != null && (event instanceof Skills || !hasSkills)) {
            takeSkills(player.now(), skills);
        }
        if ((event instanceof Spawn || event instanceof Control) && player.runRate() > 1) {
            runRate = Math.max(runRate, player.runRate());
        } else if (event instanceof MovementUpdate update) {
            takeMovement(player.now(), update.movement());
        } else if (event instanceof Stick) {
            allowOrder(player.now(), STICK_PULL);
        }
    }

    /** A client goes on at its old rate for as long as it holds the forward key. */
    void keysChanged(ReportContext player, HeldKeys keys) {
        boolean heard = player.now() > changedAt + ROUND_TRIP && !player.isExcused();
        if (heard && !keys.runsForward() && !keys.sidesteps()) {
            formerRunRate = 0;
        }
    }

    boolean knowsRunRate() {
        return runRate > 0;
    }

    boolean hasSkills() {
        return hasSkills;
    }

    /** While it is unknown, the greatest that there is. */
    double runRate() {
        return knowsRunRate() ? Math.max(runRate, formerRunRate) : TOP_RUN_RATE;
    }

    /** The speed of a straight run in m/s. */
    double runSpeed(ReportContext player) {
        return player.runSpeed() * runRate();
    }

    /** How many times as fast as a run an order may be moving the player. */
    double orderSpeed(ReportContext player) {
        if (player.hasOrder()) {
            orderUntil = player.now() + ROUND_TRIP;
        }
        return player.now() < orderUntil ? orderSpeed : 1;
    }

    /** The height of a fully charged jump in metres. While it is unknown, the greatest that there is. */
    double jumpHeight(ReportContext player) {
        if (!hasSkills) {
            return TOP_JUMP;
        }
        return player.now() < changedAt + ROUND_TRIP ? Math.max(jump, formerJump) : jump;
    }

    private void takeSkills(double now, Skills skills) {
        formerRunRate = Math.max(formerRunRate, runRate);
        formerJump = now < changedAt + ROUND_TRIP ? Math.max(formerJump, jump) : jump;
        changedAt = now;
        hasSkills = true;
        runRate = SkillFormulas.runRate(skills.exhausted() ? 0 : skills.run(), skills.burden());
        jump = SkillFormulas.jumpHeight(skills.exhausted() ? 0 : skills.jump(), skills.burden(), 1);
    }

    /**
     * A server names the run rate whenever it relays a run. The rate in an order only raises a known one, since a server
     * that does not know it fills in the speed of its last order.
     */
    private void takeMovement(double now, Movement movement) {
        boolean isState = movement.kind() == Movement.Kind.STATE;
        if (isState && movement.state().forward().equals(MotionCommand.RUN_FORWARD)) {
            runRate = Math.max(runRate, Math.max(1, movement.state().forwardSpeed()));
        } else if (!isState && knowsRunRate()) {
            runRate = Math.max(runRate, movement.runRate());
        }
        boolean sticks =
                isState ? movement.target() != 0 : movement.parameters().has(MoveParameters.STICKY);
        if (sticks || !isState) {
            allowOrder(
                    now, sticks ? STICK_PULL : Math.max(1, movement.parameters().speed()));
        }
    }

    private void allowOrder(double now, double speed) {
        orderSpeed = now < orderUntil ? Math.max(orderSpeed, speed) : speed;
        orderUntil = now + ROUND_TRIP;
    }

    void set(Abilities other) {
        runRate = other.runRate;
        jump = other.jump;
        formerRunRate = other.formerRunRate;
        formerJump = other.formerJump;
        changedAt = other.changedAt;
        hasSkills = other.hasSkills;
        orderSpeed = other.orderSpeed;
        orderUntil = other.orderUntil;
    }

    void hash(StateHash hash) {
        hash.add(runRate).add(jump).add(formerRunRate).add(formerJump).add(changedAt);
        hash.add(hasSkills).add(orderSpeed).add(orderUntil);
    }
}
