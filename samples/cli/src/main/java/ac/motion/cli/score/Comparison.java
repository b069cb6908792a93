package ac.motion.cli.score;

import ac.motion.cli.score.HeardCreature.Arrival;
import ac.motion.cli.score.HeardCreature.Told;
import ac.motion.cli.score.TrafficScore.Measure;
import ac.motion.cli.score.TrafficScore.Row;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * Compares how one creature was shown with what was heard of it. What was heard alone picks the samples, so every
 * profile gets the same ones. {@link Measure} says what each is. Distances are level metres, and times are seconds.
 */
final class Comparison {
    private static final double TICK = 1.0 / Traffic.RATE;
    private static final double ROUNDING = 1e-6;

    /** A position that is nearer than this to the one before, of a body that was not told to go, tells nothing. */
    private static final double LEAST_MOVE = 0.1;

    private static final double SPIKE = 0.2;
    private static final double FASTEST_SHARE_OF_TOP_SPEED = 1.5;

    /** How long a body may take to come to rest after its gait, before it counts as sliding. */
    private static final double SETTLING = 0.5;

    private static final double SHORTEST_REST = 1.5;
    private static final double LONGEST_WATCH = 3;

    /** A stop this soon after a jump or a teleport is not watched. */
    private static final double AFTER_LEAP = 2;

    /** A shorter step than this is no movement. */
    private static final double LEAST_STEP = 0.005;

    private final HeardCreature heard;
    private final ShownPath shown;
    private final TrafficScore score;
    private final long first;
    private final long last;

    Comparison(HeardCreature heard, ShownPath shown, TrafficScore score) {
        this.heard = heard;
        this.shown = shown;
        this.score = score;
        first = (long) Math.ceil(heard.told.get(0).time() / TICK - ROUNDING) + 1;
        last = Math.min(shown.lastTick(), (long) Math.floor(heard.end / TICK));
    }

    void measure(Tracks reports) {
        if (last > first) {
            measureMisses();
            measureReports(reports);
            measureSteps();
            measureStops();
        }
    }

    private void measureMisses() {
        for (int i = 1; i < heard.positions.size(); i++) {
            double time = heard.positions.get(i).time();
            LevelPose said = heard.positions.get(i).pose();
            double moved =
                    said.place().distance(heard.positions.get(i - 1).pose().place());
            Told told = heard.toldBefore(time);
            if (time > first * TICK
                    && !heard.leapsBetween(time - 2 * TICK, time)
                    && (told.goes() || moved > LEAST_MOVE)) {
                LevelPose pose = shownAt(time);
                score.add(told.row(), Measure.MISS, pose.place().distance(said.place()));
                score.add(
                        told.row(),
                        Measure.TURN,
                        Math.abs(Math.toDegrees(pose.facing().angle(said.facing()))));
                score.add(told.row(), Measure.PATH, moved);
            }
        }
    }

    private void measureReports(Tracks reports) {
        reports.samples(heard.id).forEach((time, place) -> {
            if (first < time / TICK && time / TICK < last && !heard.leapsBetween(time - 1, time + 1)) {
                score.add(Row.PLAYER, Measure.CLIENT, shownAt(time).place().distance(place.x(), place.y()));
            }
        });
    }

    private void measureSteps() {
        long settlingTicks = (long) (SETTLING / TICK) + 2;
        double lastGait = Double.NEGATIVE_INFINITY;
        for (long tick = first + 2; tick < last; tick = Math.max(tick + 1, shown.nextChange(tick) - settlingTicks)) {
            double time = (tick - 1) * TICK;
            ShownPath.Look look = shown.at(tick);
            Told told = heard.toldBefore(time + 1e-9);
            if (look.playsGait() || told.sidesteps() || !look.grounded()) {
                lastGait = time;
            }
            if (heard.leapsBetween(time - 3 * TICK, time + 2 * TICK)) {
                continue;
            }
            Vector2d step = shown.step(tick);
            double longest = FASTEST_SHARE_OF_TOP_SPEED * told.topSpeed() * Math.max(1, heard.scale) * TICK;
            if (isSpike(tick) || step.length() > longest) {
                score.add(told.row(), Measure.POPS, 1);
            }
            if (time - lastGait > SETTLING) {
                score.add(told.row(), Measure.SLIDE, step.length());
            }
            if (look.grounded() && !told.sidesteps() && !told.sticks()) {
                score.add(
                        told.row(),
                        Measure.BACK,
                        Math.max(0, -told.way() * step.dot(look.pose().facing())));
            }
        }
    }

    /** Whether a step is far from those on both sides of it, and not between them. */
    private boolean isSpike(long tick) {
        Vector2d rise = shown.step(tick).sub(shown.step(tick - 1));
        Vector2d fall = shown.step(tick).sub(shown.step(tick + 1));
        return Math.min(rise.length(), fall.length()) > SPIKE && rise.dot(fall) > 0;
    }

    private void measureStops() {
        for (int i = 1; i < heard.told.size(); i++) {
            Told stop = heard.told.get(i);
            if (heard.told.get(i - 1).goes() && !stop.goes() && !stop.sticks()) {
                watchRest(stop, endOfRest(i));
            }
        }
    }

    private double endOfRest(int stop) {
        double time = heard.told.get(stop).time();
        double end = Math.min(time + LONGEST_WATCH, last * TICK);
        for (NavigableSet<Double> upsets : List.of(heard.leaps, heard.jumps)) {
            end = Math.min(end, Objects.requireNonNullElse(upsets.higher(time - AFTER_LEAP), end));
        }
        for (int i = stop; i < heard.told.size() && heard.told.get(i).time() < end; i++) {
            Told next = heard.told.get(i);
            end = next.goes() || next.sticks() ? next.time() : end;
        }
        return end;
    }

    private void watchRest(Told stop, double end) {
        Vector2dc rest = null;
        for (Arrival arrival : heard.positions) {
            rest = arrival.time() >= stop.time() && arrival.time() <= end
                    ? arrival.pose().place()
                    : rest;
        }
        if (rest == null || end - stop.time() < SHORTEST_REST) {
            return;
        }
        double lastMoved = 0;
        double travel = 0;
        for (long tick = Math.max(first, (long) Math.ceil(stop.time() / TICK)) + 1; tick <= end / TICK; tick++) {
            double step = shown.step(tick).length();
            travel += step;
            lastMoved = step > LEAST_STEP ? tick * TICK - stop.time() : lastMoved;
        }
        score.add(stop.row(), Measure.REST, lastMoved);
        score.add(stop.row(), Measure.TRAVEL, travel);
        score.add(
                stop.row(), Measure.OFF, shownAt(stop.time() + SETTLING).place().distance(rest));
        score.add(stop.row(), Measure.END, shownAt(end).place().distance(rest));
    }

    /** The pose at a time, between two ticks of which neither has seen an event of that time. */
    private LevelPose shownAt(double time) {
        long tick = Math.min(Math.max(first, (long) Math.ceil(time / TICK - ROUNDING)), last);
        return shown.at(tick)
                .pose()
                .toward(shown.at(Math.max(first, tick - 1)).pose(), Math.max(0, tick - time / TICK));
    }
}
