package ac.motion.api.internal.report;

import ac.motion.api.collision.Mover;
import ac.motion.api.internal.body.ClientTrail;
import ac.motion.api.internal.body.Motion;
import ac.motion.api.query.Obstruction;
import ac.motion.api.query.Queries;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.WalkOutcome;
import ac.motion.api.query.WalkResult;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * One search for any walks and jumps that lead to a place within an {@link Allowance}. It is best first over short
 * trial walks. A jump is tried as three straight pieces, up, across and down, which get wherever a real one does.
 */
final class WaySearch {
    private static final double GRAVITY = -Motion.GRAVITY;

    /** The search gives up after so many trial walks and flights, which bounds what a cheat can cost. */
    private static final int MOST_TRIALS = 1000;

    /** Jumps cost more trials than walks. After so many places they are tried from every fourth one only. */
    private static final int PLACES_WITH_JUMPS = 6;

    /** The search walks this many metres at a time, and counts places in the same cube of a metre as one. */
    private static final float STEP = 1.25f;

    private static final float NUDGE = 0.15f;
    private static final float DIAGONAL = 0.70710677f;
    private static final float[] EAST = {0, DIAGONAL, 1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL};
    private static final float[] NORTH = {1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL, 0, DIAGONAL};

    /** Two bodies that are this many radii apart have no wall between them. */
    private static final float NEAR = 1.5f;

    /** The lowest jump that is tried, which is a step off an edge, and what the round foot of a body gains at a rim, in metres. */
    private static final double LIP = 0.05;

    private static final double RIM = 0.3;

    /** The speed of a straight piece through the air, in m/s. It is too fast for gravity to bend it much. */
    private static final float DASH_SPEED = 40;

    /** A flight is followed for at most this many seconds, and looked at after each of so many. */
    private static final float LONGEST_FALL = 6;

    private static final float LOOK = 0.4f;

    private final Queries queries;
    private final Mover mover;
    private final QueryFilter filter;
    private final Position goal;
    private final float near;
    private final WalkResult trial = new WalkResult();
    private final Pose aim = new Pose();
    private final Vector3f velocity = new Vector3f();
    private final Map<Long, Double> soonest = new HashMap<>();
    private final PriorityQueue<Stop> open =
            new PriorityQueue<>(Comparator.comparingDouble(Stop::estimate).thenComparingInt(Stop::serial));
    private final Allowance allowance;
    private int serial;
    private int trials;
    private boolean found;
    private boolean leftGeometry;
    private int firstBody;

    WaySearch(Queries queries, Mover mover, QueryFilter filter, Position goal, Allowance allowance) {
        this.queries = queries;
        this.mover = mover;
        this.filter = filter;
        this.goal = goal;
        this.allowance = allowance;
        near = NEAR * mover.shape().spheres().get(0).radius() * mover.scale();
    }

    /** How many metres a jump at an upward speed rises. */
    static double heightOfJump(double upwardSpeed) {
        return upwardSpeed <= 0 ? 0 : upwardSpeed * upwardSpeed / (2 * GRAVITY);
    }

    /** {@link Obstruction#NONE} if there is a way from a claim, and null if missing geometry leaves it open. */
    @Nullable
    Obstruction run(ClientTrail.Claim from) {
        Position start = from.position();
        if (!from.isAloft()) {
            walk(start, goal, 0);
        } else if (goal.z() - start.z() <= Math.max(allowance.jump(), allowance.glance()) + RIM) {
            dash(start, goal);
            arrive(trial.pose(), 0);
        }
        Obstruction firstMet = trial.obstruction();
        firstBody = trial.entityId();
        add(start, 0, !from.isAloft());
        for (int i = 0; i < EAST.length && !from.isAloft() && !found; i += 2) {
            // A real body slips past a corner that the trial catches on.
            aim.set(start).translate(NUDGE * EAST[i], NUDGE * NORTH[i], 0);
            walk(start, aim, 0);
            walk(Position.copyOf(trial.pose()), goal, 0);
        }
        if (from.isAloft() && !found) {
            fly(start, from.takeOff() == null ? new Vector3f() : from.takeOff());
        }
        int places = 0;
        while (trials < MOST_TRIALS && !found && !open.isEmpty()) {
            Stop place = open.remove();
            if (place.seconds() <= soonestAt(place.at(), place.grounded())) {
                goOnFrom(place, places < PLACES_WITH_JUMPS || places % 4 == 0);
                places++;
            }
        }
        if (found) {
            return Obstruction.NONE;
        }
        return leftGeometry ? null : firstMet == Obstruction.NONE ? Obstruction.GEOMETRY : firstMet;
    }

    /** The id of the entity that was in the straight way, or 0. */
    int bodyInTheWay() {
        return firstBody;
    }

    private void goOnFrom(Stop place, boolean jumps) {
        if (place.grounded()) {
            walk(place.at(), goal, place.seconds());
        }
        if (jumps || !place.grounded()) {
            jumpAtGoal(place);
        }
        for (int i = 0; i < EAST.length && allowance.mayTurn() && !found; i++) {
            Pose next = new Pose().set(place.at());
            next.translate(STEP * EAST[i], STEP * NORTH[i], 0);
            if (soonestAt(next, place.grounded()) <= place.seconds()) {
                continue;
            }
            if (!place.grounded()) {
                glide(place, next);
            } else if (!walk(place.at(), next, place.seconds()) && jumps) {
                jump(place, next, Math.min(highestJump(place), RIM + STEP));
            }
        }
    }

    private void jumpAtGoal(Stop place) {
        double highest = highestJump(place);
        double needed = Math.max(LIP, goal.z() - place.at().z() + RIM);
        double least = Math.min(needed, Math.max(highest, allowance.glance()));
        jump(place, goal, least);
        if (highest > least + RIM) {
            jump(place, goal, (least + highest) / 2);
            jump(place, goal, highest);
        }
    }

    /** Tells whether it got there. */
    private boolean walk(PositionView from, PositionView to, double seconds) {
        WalkOutcome outcome = note(queries.walk(mover, from, to, 0, filter, trial));
        double then = seconds + level(from, trial.pose()) / allowance.speed();
        if (outcome == WalkOutcome.FELL) {
            fall(trial.pose(), then);
        } else if (outcome != WalkOutcome.NO_ROOM && outcome != WalkOutcome.NO_GEOMETRY) {
            // The first walk may take any time: whether it was too fast is another question.
            arrive(trial.pose(), seconds == 0 ? 0 : then);
            add(trial.pose(), then, true);
        }
        return outcome == WalkOutcome.ARRIVED || outcome == WalkOutcome.OTHER_LEVEL;
    }

    /** A body in the air may have been turned aside by what it met. */
    private void glide(Stop place, PositionView to) {
        dash(place.at(), to);
        add(trial.pose(), place.seconds() + level(place.at(), trial.pose()) / allowance.speed(), false);
    }

    private void jump(Stop place, PositionView toward, double rise) {
        if (found || rise < 0) {
            return;
        }
        PositionView from = place.at();
        aim.set(from).translate(0, 0, (float) rise);
        dash(from, aim);
        double top = trial.pose().z();
        double inAir = secondsToFall(allowance.jump()) + secondsToFall(from.z() + allowance.jump() - goal.z());
        double share =
                Math.min(1, (allowance.speed() * inAir + Math.max(0, from.z() - goal.z())) / level(from, toward));
        Vector3f across = from.offsetTo(toward, new Vector3f()).mul((float) share);
        aim.set(trial.pose()).translate(across.x, across.y, 0);
        boolean landed = dash(trial.pose(), aim) == WalkOutcome.ARRIVED;
        Position over = Position.copyOf(trial.pose());
        if (!landed && level(over, goal) <= near && goal.z() < over.z()) {
            aim.set(over).setOrigin(over.x(), over.y(), goal.z());
            dash(over, aim);
        }
        arrive(trial.pose(), secondsAfterJump(place, top, trial.pose()));
        if (!found
                && note(queries.fly(mover, over, velocity.zero(), LONGEST_FALL, filter, trial))
                        == WalkOutcome.ARRIVED) {
            double then = secondsAfterJump(place, top, trial.pose());
            arrive(trial.pose(), then);
            add(trial.pose(), then, true);
        }
    }

    /** The soonest that a jump over a height can end somewhere. What a body slides in its fall takes no more time. */
    private double secondsAfterJump(Stop from, double top, PositionView end) {
        double rise = top - from.at().z() - RIM;
        double descent = top - end.z() - RIM;
        boolean passesTop = rise > 0
                ? descent > RIM
                : from.grounded() && descent > mover.shape().stepDownHeight() * mover.scale();
        double inAir = passesTop ? secondsToFall(rise) + secondsToFall(descent) : 0;
        double across =
                Math.max(0, level(from.at(), end) - Math.max(0, from.at().z() - end.z()));
        return from.seconds() + Math.max(inAir, across / allowance.speed());
    }

    /** The highest jump that could still come down to the goal in the time that is left. */
    private double highestJump(Stop place) {
        double left = Math.max(allowance.seconds() - place.seconds(), 1e-3);
        double up = Math.max(0, goal.z() - place.at().z());
        double speed = up / left + GRAVITY * left / 2;
        return Math.min(allowance.jump(), heightOfJump(speed)) + RIM;
    }

    /** Follows a take-off or a fall as the real one went, and lets the search go on from all along it. */
    private void fly(PositionView from, Vector3fc launch) {
        WalkOutcome outcome = WalkOutcome.FELL;
        double most = Math.min(allowance.seconds(), LONGEST_FALL);
        for (float seconds = LOOK; seconds < most + LOOK && outcome == WalkOutcome.FELL && !found; seconds += LOOK) {
            outcome = note(queries.fly(mover, from, launch, seconds, filter, trial));
            arrive(trial.pose(), 0);
            add(trial.pose(), 0, outcome == WalkOutcome.ARRIVED);
        }
    }

    private void fall(PositionView from, double seconds) {
        if (note(queries.fly(mover, from, velocity.zero(), LONGEST_FALL, filter, trial)) == WalkOutcome.ARRIVED) {
            arrive(trial.pose(), seconds);
            add(trial.pose(), seconds, true);
        }
    }

    private WalkOutcome dash(PositionView from, PositionView to) {
        float seconds = Math.max(from.distanceTo(to), 0.01f) / DASH_SPEED;
        from.offsetTo(to, velocity).div(seconds).add(0, 0, (float) GRAVITY * seconds / 2);
        return note(queries.fly(mover, from, velocity, seconds, filter, trial));
    }

    private WalkOutcome note(WalkOutcome outcome) {
        trials++;
        leftGeometry |= outcome == WalkOutcome.NO_GEOMETRY;
        return outcome;
    }

    private void arrive(PositionView at, double seconds) {
        found |= trial.outcome() != WalkOutcome.NO_GEOMETRY
                && seconds <= allowance.seconds()
                && at.distanceTo(goal) <= near;
    }

    private void add(PositionView at, double seconds, boolean grounded) {
        double left = Math.max(0, level(at, goal) - near - Math.max(0, at.z() - goal.z())) / allowance.speed();
        if (found || seconds + left > allowance.seconds()) {
            return;
        }
        if (seconds < soonestAt(at, grounded)) {
            soonest.put(keyOf(at, grounded), seconds);
            double estimate = seconds + at.distanceTo(goal) / allowance.speed();
            open.add(new Stop(Position.copyOf(at), grounded, seconds, estimate, serial++));
        }
    }

    private double soonestAt(PositionView at, boolean grounded) {
        return soonest.getOrDefault(keyOf(at, grounded), Double.POSITIVE_INFINITY);
    }

    private static long keyOf(PositionView at, boolean grounded) {
        long cube = Math.round(at.worldX()) << 40 | Math.round(at.worldY()) << 20 | (Math.round(at.z()) & 0xFFFFF);
        return grounded ? cube : ~cube;
    }

    static double secondsToFall(double metres) {
        return Math.sqrt(2 * Math.max(0, metres) / GRAVITY);
    }

    static double level(PositionView from, PositionView to) {
        double east = to.worldX() - from.worldX();
        double north = to.worldY() - from.worldY();
        return Math.sqrt(east * east + north * north);
    }

    /** A place that the body can be in after so many seconds. */
    private record Stop(Position at, boolean grounded, double seconds, double estimate, int serial) {}
}
