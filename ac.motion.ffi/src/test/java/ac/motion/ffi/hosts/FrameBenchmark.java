package ac.motion.ffi.hosts;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;

/**
 * Advances 1,000 bodies and reads their poses, from Java and from C. The two take short turns on one thread, so that other
 * load falls on both. It fails if they end apart, or if the usual turn from C allocates. Run it with {@code -XX:-UseTLAB}, which makes the
 * heap's figures exact.
 */
final class FrameBenchmark {
    private static final int BODIES = 1000;
    private static final int FRAMES_A_TURN = 20;

    private final MotionWorld world;
    private final Pose render = new Pose();

    private FrameBenchmark(Path gameFiles) {
        world = MotionWorld.builder().gameFiles(gameFiles).build();
        Movement circle = Movement.of(InterpretedState.builder()
                .forward(MotionCommand.RUN_FORWARD)
                .turn(MotionCommand.TURN_RIGHT)
                .build());
        for (int i = 0; i < BODIES; i++) {
            Position at = Position.outdoors(0xA9B40000, 10 + 4 * (i % 40), 10 + 4 * (i / 40), 20.005f, 0);
            world.order(
                    world.spawn(Spawn.builder(i + 1)
                            .position(at)
                            .setup(0x02000001)
                            .controller(Controller.HOST)
                            .build()),
                    circle);
        }
    }

    /** The arguments are the game files' folder, and how many turns to warm up for and then to measure. */
    public static void main(String[] arguments) {
        System.loadLibrary("in_java");
        FrameBenchmark java = new FrameBenchmark(Path.of(arguments[0]));
        CrowdInC.open(arguments[0]);
        int turns = Integer.parseInt(arguments[1]);
        Side inJava = new Side(java::frames, turns);
        Side inC = new Side(CrowdInC::frames, turns);
        for (int turn = -turns; turn < turns; turn++) {
            if (inJava.takeTurn(turn) != inC.takeTurn(turn)) {
                throw new AssertionError("the two worlds differ");
            }
        }
        System.out.printf(
                Locale.ROOT,
                "Java: %s%nC:    %s%nC costs %.2f times what Java does.%n",
                inJava,
                inC,
                median(inC.nanos) / (double) median(inJava.nanos));
        if (CrowdInC.allocations() == 0) {
            throw new AssertionError("in_java has not been preloaded");
        }
        if (median(inC.heapBytes) != 0 || median(inC.mallocs) != 0) {
            throw new AssertionError("a frame allocates");
        }
    }

    private double frames(int count) {
        List<Entity> entities = world.entities();
        double sum = 0;
        for (int frame = 0; frame < count; frame++) {
            world.advance(1.0 / 25);
            for (int i = 0; i < entities.size(); i++) {
                PositionView position = entities.get(i).position();
                entities.get(i).renderPose(render);
                sum += position.x() + position.qw() + render.y() + render.qz();
            }
        }
        return sum;
    }

    private static long median(long[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private static final class Side {
        private final IntToDoubleFunction frames;
        private final long[] nanos;
        private final long[] heapBytes;
        private final long[] mallocs;

        Side(IntToDoubleFunction frames, int turns) {
            this.frames = frames;
            nanos = new long[turns];
            heapBytes = new long[turns];
            mallocs = new long[turns];
        }

        /** The figures of a turn with a negative number are overwritten later. */
        double takeTurn(int turn) {
            int index = Math.max(0, turn);
            long free = Runtime.getRuntime().freeMemory();
            long allocations = CrowdInC.allocations();
            long start = CrowdInC.threadNanos();
            double sum = frames.applyAsDouble(FRAMES_A_TURN);
            nanos[index] = CrowdInC.threadNanos() - start;
            mallocs[index] = CrowdInC.allocations() - allocations;
            heapBytes[index] = free - Runtime.getRuntime().freeMemory();
            return sum;
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%d ns a body in the median turn; %d bytes of heap and %d mallocs in all %d frames",
                    median(nanos) / FRAMES_A_TURN / BODIES,
                    Arrays.stream(heapBytes).sum(),
                    Arrays.stream(mallocs).sum(),
                    nanos.length * FRAMES_A_TURN);
        }
    }
}
