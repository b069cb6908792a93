package ac.motion.benchmarks;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Jump;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.view.ClientViews;
import ac.motion.api.view.ViewSettings;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * What views and the referee add to a server's tick, with 500 players who run, turn and jump, and 20,000 monsters that
 * roam the plains and the dungeon.
 *
 * <p>Three worlds take the same reports, tick by tick, so that a busy machine slows them alike: a bare one, one with
 * views and the referee, and one that has 200,000 more monsters as well, which nobody sees. JMH's own score is for all
 * of that and means nothing. The results are the counters, in microseconds of CPU time for one tick. JMH adds those up
 * over its iterations, so run one long one: {@code run Server -wi 1 -w 40s -i 1 -r 60s}.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
public class ServerBenchmark {
    private static final int PLAYERS = 500;
    private static final int MONSTERS = 20_000;

    /** The side of the peopled square, in landblocks. */
    @Param("12")
    public int side = 12;

    /** Whether the landblocks that nobody sees are put to sleep. If not, their monsters roam too. */
    @Param({"true", "false"})
    public boolean sleep = true;

    private final SplittableRandom random = new SplittableRandom(4);
    private final List<MotionEvent> reports = new ArrayList<>();
    private final List<RoamingWorld> servers = new ArrayList<>();
    private final List<ClientViews> views = new ArrayList<>();
    private final List<RoamingWorld> clients = new ArrayList<>();
    private long deliveries;

    /** The means for one tick. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Costs {
        private final long[] advancing = new long[3];
        private final long[] sending = new long[3];
        private long deliveries;
        private long ticks;

        @Setup(Level.Iteration)
        public void clear() {
            Arrays.fill(advancing, 0);
            Arrays.fill(sending, 0);
            deliveries = 0;
            ticks = 0;
        }

        public double bareTick() {
            return mean(advancing[0]);
        }

        /** The referee's work and the views' share of the tick are both in here. */
        public double addedToTick() {
            return mean(advancing[1] - advancing[0]);
        }

        public double sendChanges() {
            return mean(sending[1]);
        }

        public double sendChangesWithUnseen() {
            return mean(sending[2]);
        }

        public double eventsDelivered() {
            return deliveries / 2.0 / ticks;
        }

        private double mean(long nanoseconds) {
            return nanoseconds / 1000.0 / ticks;
        }
    }

    @Setup
    public void gather() {
        clients.add(new RoamingWorld(MotionWorld.builder().outgoing(reports::add), side));
        clients.get(0).addPlayers(PLAYERS, Controller.KEYS);
        for (int i = 0; i < 3; i++) {
            RoamingWorld server = new RoamingWorld(
                    i == 0 ? MotionWorld.builder() : MotionWorld.builder().referee(), side);
            List<Entity> players = server.addPlayers(PLAYERS, Controller.REPORTS);
            server.addMonsters(MONSTERS);
            server.addUnseenMonsters(i == 2 ? 10 * MONSTERS : 0);
            servers.add(server);
            if (i > 0) {
                ClientViews all = server.world.openViews(
                        ViewSettings.builder().sleepsUnseen(sleep).build());
                players.forEach(player -> all.open(player, event -> deliveries++));
                views.add(all);
            }
        }
    }

    @Benchmark
    public void tick(Costs costs) {
        play(clients.get(0).world);
        deliveries = 0;
        for (int i = 0; i < servers.size(); i++) {
            RoamingWorld server = servers.get(i);
            server.giveOrders();
            reports.forEach(server.world::submit);
            long start = cpuTime();
            server.world.advance(RoamingWorld.TICK);
            long advanced = cpuTime();
            if (i > 0) {
                views.get(i - 1).sendChanges();
            }
            costs.advancing[i] += advanced - start;
            costs.sending[i] += cpuTime() - advanced;
        }
        reports.clear();
        costs.deliveries += deliveries;
        costs.ticks++;
    }

    /** Each player changes a key about once a second, runs most of the time, and jumps every half minute. */
    private void play(MotionWorld world) {
        for (Entity player : world.entities()) {
            int dice = random.nextInt(900);
            MotionCommand key = dice % 2 == 0 ? MotionCommand.WALK_FORWARD : MotionCommand.TURN_RIGHT;
            if (dice == 0) {
                world.apply(Jump.builder(player.id(), random.nextFloat()).build());
            } else if (dice <= 30) {
                world.release(player, key);
                if (dice <= (key.equals(MotionCommand.WALK_FORWARD) ? 26 : 7)) {
                    world.press(player, key);
                }
            }
        }
        world.advance(RoamingWorld.TICK);
    }

    private static long cpuTime() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
