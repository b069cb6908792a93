package ac.motion.acceptance.referee;

import static ac.motion.api.command.MotionCommand.HOLD_RUN;
import static ac.motion.api.command.MotionCommand.SIDESTEP_LEFT;
import static ac.motion.api.command.MotionCommand.SIDESTEP_RIGHT;
import static ac.motion.api.command.MotionCommand.TURN_LEFT;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static ac.motion.api.command.MotionCommand.WALK_BACKWARDS;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.event.Key;
import ac.motion.api.space.Angles;
import ac.motion.api.space.Position;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;

/** Plays at random, but keeps heading for the places of a venue, so that much of the play is at its walls and ledges. */
final class Fingers {
    private final Bout bout;
    private final Venue venue;
    private final SplittableRandom random;
    private final Set<MotionCommand> held = new HashSet<>();
    private final double jumpiness;
    private Position goal;
    private double nextWhim;
    private boolean steering;
    private double jumpAt = Double.POSITIVE_INFINITY;

    /** The jumpiness is the share of whims that bring a jump. */
    Fingers(Bout bout, Venue venue, double jumpiness) {
        this.bout = bout;
        this.venue = venue;
        this.jumpiness = jumpiness;
        random = bout.random.split();
        goal = venue.anyPlace(random);
    }

    void play() {
        double now = bout.client.time();
        if (now >= jumpAt) {
            jumpAt = Double.POSITIVE_INFINITY;
            bout.client.apply(Key.builder(Bout.PLAYER, Key.Kind.RELEASE_JUMP).build());
        }
        if (now >= nextWhim) {
            double patience = venue == Venue.PLAINS ? 90 : 8;
            nextWhim = now + (random.nextInt(8) == 0 ? random.nextDouble(2, patience) : random.nextDouble(0.1, 1.5));
            followAWhim(now);
        }
        if (steering) {
            steer();
        }
    }

    private void followAWhim(double now) {
        int gait = random.nextInt(10);
        hold(WALK_FORWARD, gait < 7);
        hold(WALK_BACKWARDS, gait == 7);
        int side = random.nextInt(10);
        hold(SIDESTEP_LEFT, side == 0);
        hold(SIDESTEP_RIGHT, side == 1);
        hold(HOLD_RUN, random.nextInt(8) == 0);
        int turn = random.nextInt(10);
        steering = turn > 3;
        hold(TURN_LEFT, turn == 0);
        hold(TURN_RIGHT, turn == 1);
        if (random.nextInt(8) == 0) {
            goal = venue.anyPlace(random);
        }
        if (random.nextDouble() < jumpiness && jumpAt == Double.POSITIVE_INFINITY) {
            jumpAt = now + random.nextDouble(0.02, 1.2);
            bout.client.apply(Key.builder(Bout.PLAYER, Key.Kind.CHARGE_JUMP).build());
        }
    }

    private void steer() {
        float off = Angles.turn(
                bout.own().position().heading(), bout.own().position().bearingTo(goal));
        float tolerance = held.contains(TURN_LEFT) || held.contains(TURN_RIGHT) ? 5 : 20;
        hold(TURN_LEFT, off < -tolerance);
        hold(TURN_RIGHT, off > tolerance);
        if (bout.own().position().distanceTo(goal) < 2) {
            goal = venue.anyPlace(random);
        }
    }

    private void hold(MotionCommand key, boolean down) {
        if (down && held.add(key)) {
            bout.client.press(bout.own(), key);
        } else if (!down && held.remove(key)) {
            bout.client.release(bout.own(), key);
        }
    }
}
