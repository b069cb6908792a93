package ac.motion.cli.judge;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Angles;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import ac.motion.log.EventSource;
import ac.motion.log.LogEntry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Plays a captured client's keys on a local player, which is put back on the client's own track at every report. */
final class KeyReplay implements AutoCloseable {
    private static final int PLAYER = 1;
    private static final double TICK = 1.0 / 30;
    /** A stretch whose ends differ by more in height, in metres, is not level. */
    private static final float LEVEL = 0.02f;
    /** A moving client reports about once a second, so a longer silence is a rest or a lost packet. */
    private static final double LONGEST_SECONDS = 1.5;

    private final MotionWorld world =
            MotionWorld.builder().profile(Profile.RETAIL).without("constraint").build();
    private final List<Stretch> stretches = new ArrayList<>();
    /** The run speed that the server last relayed for each entity. */
    private final Map<Integer, Float> relayedRates = new HashMap<>();

    private @Nullable Report last;
    private boolean knowsSkills;
    private boolean serverInControl;

    private KeyReplay() {}

    static List<Stretch> judge(EventSource source) throws IOException {
        try (KeyReplay replay = new KeyReplay()) {
            for (LogEntry entry = source.next(); entry != null; entry = source.next()) {
                if (entry.kind() == LogEntry.Kind.EVENT) {
                    replay.take(entry.time(), entry.event());
                }
            }
            return replay.stretches;
        }
    }

    @Override
    public void close() {
        world.close();
    }

    private void take(double time, MotionEvent event) {
        if (event instanceof Skills skills) {
            knowsSkills = true;
            world.apply(Skills.builder(PLAYER, skills.run(), skills.jump())
                    .burden(skills.burden())
                    .exhausted(skills.exhausted())
                    .build());
        } else if (event instanceof MovementUpdate update) {
            noteMovement(update);
        } else if (event instanceof PositionReport report) {
            arrive(new Report(time, event, report.position(), report.grounded()));
        } else if (event instanceof Jump jump && jump.position() != null) {
            arrive(new Report(time, event, jump.position(), true));
        } else if (event instanceof Input input && input.position() != null) {
            arrive(new Report(time, event, input.position(), input.grounded()));
            guessSkills(event.id());
            world.apply(Input.builder(PLAYER, input.keys()).build());
            serverInControl = input.standingLongJump();
        }
    }

    private void noteMovement(MovementUpdate update) {
        InterpretedState state = update.movement().state();
        if (state.forward().equals(MotionCommand.RUN_FORWARD)) {
            relayedRates.put(update.id(), state.forwardSpeed());
        }
        serverInControl |= last != null && update.id() == last.event.id() && !update.autonomous();
    }

    /** A capture that starts in mid-play has no skills, so the Run skill is worked back from the relayed speed. */
    private void guessSkills(int id) {
        Float rate = relayedRates.get(id);
        if (!knowsSkills && rate != null && rate >= 1 && rate < 3.75f) {
            double share = 4 * (rate - 1) / 11;
            world.apply(Skills.builder(PLAYER, (int) Math.round(200 * share / (1 - share)), 0)
                    .build());
        }
    }

    private void arrive(Report report) {
        Entity player = world.entity(PLAYER);
        if (player == null) {
            world.spawn(Spawn.builder(PLAYER)
                    .position(report.position)
                    .controller(Controller.KEYS)
                    .build());
        } else {
            playUntil(report.time);
            boolean rateKnown = knowsSkills || relayedRates.containsKey(report.event.id());
            if (last != null
                    && rateKnown
                    && report.time - last.time <= LONGEST_SECONDS
                    && report.teleports() == last.teleports()) {
                stretches.add(measure(player, last, report));
            }
            world.place(player, report.position);
        }
        last = report;
    }

    /** The client's ticks are not in the capture, so the time is split into equal ticks of about its usual length. */
    private void playUntil(double time) {
        double start = world.time();
        int ticks = (int) Math.min(LONGEST_SECONDS / TICK, Math.floor((time - start) / TICK));
        for (int i = 1; i <= ticks; i++) {
            world.advanceTo(start + (time - start) * i / ticks);
        }
    }

    private Stretch measure(Entity player, Report from, Report to) {
        PositionView reached = player.position();
        return new Stretch(
                kindOf(player, from, to),
                level(reached, to.position),
                Math.abs(Angles.turn(reached.heading(), to.position.heading())),
                level(from.position, reached) - level(from.position, to.position));
    }

    private Stretch.Kind kindOf(Entity player, Report from, Report to) {
        if (!from.grounded || !to.grounded || from.event instanceof Jump) {
            return Stretch.Kind.AIR;
        } else if (serverInControl) {
            return Stretch.Kind.SERVER;
        } else if (player.stateVelocity(new Vector3f()).lengthSquared() == 0) {
            return Stretch.Kind.STILL;
        } else if (Math.abs(from.position.z() - to.position.z()) > LEVEL) {
            return Stretch.Kind.SLOPE;
        }
        return player.turnSpeed() == 0 ? Stretch.Kind.STRAIGHT : Stretch.Kind.TURNING;
    }

    private static double level(PositionView a, PositionView b) {
        return Math.hypot(a.worldX() - b.worldX(), a.worldY() - b.worldY());
    }

    private record Report(double time, MotionEvent event, Position position, boolean grounded) {
        int teleports() {
            return event.stamps().get(Stamp.TELEPORT);
        }
    }
}
