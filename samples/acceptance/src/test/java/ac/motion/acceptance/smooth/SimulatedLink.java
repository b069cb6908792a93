package ac.motion.acceptance.smooth;

import ac.motion.api.MotionWorld;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.cli.score.Tracks;
import ac.motion.log.LogEntry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;

/** Players who press random keys on retail clients, and what another client hears of them. */
final class SimulatedLink {
    private static final int PLAYERS = 4;
    private static final double SECONDS = 40;

    final Tracks truth = new Tracks();
    final List<LogEntry> heard = new ArrayList<>();

    private final Conditions conditions;
    private final Random random;
    private final MotionWorld senders;

    /**
     * Times are in seconds. The delay is even from {@code delay - jitter} to {@code delay + jitter}, and messages stay
     * in order. {@code loss} is the share of positions lost, and {@code jumps} that of key changes that are jumps.
     */
    record Conditions(
            int rate, float runRate, double interval, double delay, double jitter, double loss, double jumps) {}

    SimulatedLink(Conditions conditions, long seed) {
        this.conditions = conditions;
        random = new Random(seed);
        senders = Rig.ROOT_MOTION_TABLE.open(
                Profile.RETAIL.toBuilder().keepsJumps(true).build());
        try (senders) {
            List<Player> players = new ArrayList<>();
            for (int i = 0; i < PLAYERS; i++) {
                players.add(new Player(i));
            }
            for (int tick = 1; tick <= SECONDS * conditions.rate; tick++) {
                players.forEach(Player::act);
                senders.advanceTo((double) tick / conditions.rate);
                truth.record(senders);
            }
        }
        heard.sort(Comparator.comparingDouble(LogEntry::time));
        heard.add(LogEntry.end(SECONDS + 1));
    }

    private final class Player {
        private final Entity entity;
        private final float runRate = conditions.runRate * (0.9f + 0.2f * random.nextFloat());
        private double nextChange = 0.2;
        private double nextReport = random.nextDouble() * conditions.interval;
        private double lastArrival;

        Player(int index) {
            // A vertex of the plains. Their heights repeat every five landblocks to the east.
            int cell = 0x4B5B0001 + ((5 * index) << 24);
            Spawn.Builder spawn =
                    Spawn.builder(Remote.ID + index).setup(Rig.HUMAN).runRate(runRate);
            senders.apply(spawn.position(Position.of(cell, 0, 0, 44.005f, 360 * random.nextFloat()))
                    .build());
            entity = senders.entity(Remote.ID + index);
            heard.add(LogEntry.of(0, spawn.build()));
        }

        void act() {
            double now = senders.time();
            List<MotionEvent> packet = new ArrayList<>();
            if (now >= nextChange && entity.onWalkable()) {
                nextChange = now + 0.3 + 1.7 * random.nextDouble();
                packet.add(random.nextDouble() < conditions.jumps ? jump() : keys());
                senders.apply(packet.get(0));
            }
            boolean due = now >= nextReport;
            if (due) {
                nextReport += conditions.interval;
            }
            if ((due || !packet.isEmpty()) && random.nextDouble() >= conditions.loss) {
                packet.add(PositionUpdate.builder(entity.id(), Position.copyOf(entity.position()))
                        .grounded(entity.inContact())
                        .build());
            }
            if (!packet.isEmpty()) {
                // A message waits for the client's next tick, which adds half a tick on average.
                double delay = conditions.delay + conditions.jitter * (2 * random.nextDouble() - 1);
                lastArrival = Math.max(lastArrival, now + Math.max(0, delay - 0.5 / conditions.rate));
                packet.forEach(event -> heard.add(LogEntry.of(lastArrival, event)));
            }
        }

        private MotionEvent jump() {
            Vector3f own = entity.stateVelocity(new Vector3f());
            Vector3f velocity = entity.position().fromOwnAxes(own.x, own.y, 4 + 3 * random.nextFloat(), own);
            return VectorUpdate.of(entity.id(), velocity, new Vector3f());
        }

        private MotionEvent keys() {
            InterpretedState.Builder state = InterpretedState.builder();
            double forward = random.nextDouble();
            if (forward < 0.6) {
                state.forward(MotionCommand.RUN_FORWARD).forwardSpeed(runRate);
            } else if (forward < 0.8) {
                state.forward(MotionCommand.WALK_FORWARD).forwardSpeed(forward < 0.7 ? 1 : -0.65f * runRate);
            }
            float side = random.nextBoolean() ? 1 : -1;
            double extra = random.nextDouble();
            if (extra < 0.35) {
                state.turn(MotionCommand.TURN_RIGHT).turnSpeed(1.5f * side);
            } else if (extra < 0.5) {
                state.sidestep(MotionCommand.SIDESTEP_RIGHT).sidestepSpeed(Math.min(3, 1.248f * runRate) * side);
            }
            return MovementUpdate.of(entity.id(), Movement.of(state.build()));
        }
    }
}
