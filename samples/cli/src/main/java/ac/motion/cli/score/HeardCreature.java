package ac.motion.cli.score;

import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.space.PositionView;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;

/** One life of a creature as a server told it, from its creation or first position to its removal. Times are seconds. */
final class HeardCreature {
    /** Metres a second for each unit of a run's speed. */
    private static final double RUN_SPEED = 4;

    /** The first hexadecimal digit of a player's id. */
    private static final int PLAYER_IDS = 5;

    /**
     * What a creature has been told from some time on.
     *
     * @param way 1 if its last gait was forward, and -1 if backward
     * @param topSpeed of all its gaits so far, in metres a second
     */
    record Told(
            double time,
            TrafficScore.Row row,
            boolean goes,
            boolean sidesteps,
            boolean sticks,
            double way,
            double topSpeed) {}

    /** A position, and when it arrived. */
    record Arrival(double time, LevelPose pose) {}

    final int id;
    final List<Told> told = new ArrayList<>();
    final List<Arrival> positions = new ArrayList<>();

    /** When it was put somewhere without travelling: at a creation, its first position and each teleport. */
    final NavigableSet<Double> leaps = new TreeSet<>();

    final NavigableSet<Double> jumps = new TreeSet<>();
    final double scale;
    double end = Double.POSITIVE_INFINITY;
    boolean created;

    private final NavigableMap<Double, Told> latestTold = new TreeMap<>();
    private final Map<Stamp, Integer> stamps = new EnumMap<>(Stamp.class);

    HeardCreature(int id, double time, double scale) {
        this.id = id;
        this.scale = scale;
        TrafficScore.Row row = id >>> 28 == PLAYER_IDS ? TrafficScore.Row.PLAYER : TrafficScore.Row.OTHER;
        tell(new Told(time, row, false, false, false, 1, RUN_SPEED));
    }

    void create(double time, Spawn spawn, PositionView position) {
        created = true;
        leaps.add(time);
        position(time, position, spawn.stamps());
        movement(
                time,
                Objects.requireNonNullElse(spawn.movement(), Movement.of(InterpretedState.READY)),
                spawn.stamps());
    }

    void position(double time, PositionView position, Stamps sent) {
        if (isFresh(sent, Stamp.POSITION)) {
            if ((sent.has(Stamp.TELEPORT) && isFresh(sent, Stamp.TELEPORT)) || positions.isEmpty()) {
                leaps.add(time);
            }
            positions.add(new Arrival(time, LevelPose.of(position)));
        }
    }

    void movement(double time, Movement movement, Stamps sent) {
        if (!isFresh(sent, Stamp.MOVEMENT)) {
            return;
        }
        Told last = told.get(told.size() - 1);
        Movement.Kind kind = movement.kind();
        InterpretedState state = kind == Movement.Kind.STATE ? movement.state() : InterpretedState.READY;
        boolean ordered = kind == Movement.Kind.MOVE_TO_ENTITY || kind == Movement.Kind.MOVE_TO_POSITION;
        boolean forward = state.forward().equals(MotionCommand.RUN_FORWARD)
                || state.forward().equals(MotionCommand.WALK_FORWARD);
        boolean sidesteps = !state.sidestep().isNone();
        double speed = forward ? state.forwardSpeed() : ordered ? movement.runRate() : 0;
        TrafficScore.Row row = ordered ? TrafficScore.Row.ORDERED : TrafficScore.Row.OTHER;
        tell(new Told(
                time,
                last.row == TrafficScore.Row.PLAYER ? last.row : row,
                forward || ordered || sidesteps,
                sidesteps,
                kind == Movement.Kind.STATE && movement.target() != 0,
                speed == 0 ? last.way : Math.signum(speed),
                Math.max(last.topSpeed, RUN_SPEED * Math.abs(speed))));
    }

    /** What it had been told before a time. */
    Told toldBefore(double time) {
        Map.Entry<Double, Told> latest = latestTold.lowerEntry(time);
        return latest == null ? told.get(0) : latest.getValue();
    }

    /** Whether it leapt after one time and up to another. */
    boolean leapsBetween(double after, double upTo) {
        Double next = leaps.higher(after);
        return next != null && next <= upTo;
    }

    private void tell(Told next) {
        told.add(next);
        latestTold.put(next.time, next);
    }

    private boolean isFresh(Stamps sent, Stamp stamp) {
        if (!sent.has(stamp)) {
            return true;
        }
        Integer stored = stamps.get(stamp);
        boolean fresh = stored == null || Stamp.isNewer(sent.get(stamp), stored);
        if (fresh) {
            stamps.put(stamp, sent.get(stamp));
        }
        return fresh;
    }
}
