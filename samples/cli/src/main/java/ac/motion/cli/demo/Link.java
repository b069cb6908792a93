package ac.motion.cli.demo;

import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionUpdate;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;
import java.util.function.Consumer;

/** A connection that delays messages and loses positions, by a seed. Messages stay in order. */
final class Link {
    /** The mean delay, in milliseconds. */
    static final int DELAY = 100;

    /** How good a link is: the most that a delay differs from the mean in milliseconds, and the share lost. */
    enum Quality {
        CLEAN("clean link", 30, 0),
        BAD("bad link", 80, 0.15),

        /** The clean link, with as few positions as real servers send. */
        REAL("real link", 30, 0);

        private final String title;
        private final int jitter;
        private final double loss;

        Quality(String title, int jitter, double loss) {
            this.title = title;
            this.jitter = jitter;
            this.loss = loss;
        }

        String title() {
            return title;
        }

        boolean hasRealCadence() {
            return this == REAL;
        }

        String describe() {
            String lost = loss == 0 ? "nothing" : Math.round(100 * loss) + "% of positions";
            return "Delay " + DELAY + " ± " + jitter + " ms, " + lost + " lost."
                    + (hasRealCadence() ? " A position comes once a second, and never with a stop." : "");
        }
    }

    private record InFlight(int due, MotionEvent event) {}

    private final Quality quality;
    private final Random random;
    private final Queue<InFlight> inFlight = new ArrayDeque<>();
    private int packetTime = -1;
    private int packetDue;

    Link(Quality quality, long seed) {
        this.quality = quality;
        random = new Random(seed);
    }

    /** Sends a message at a time in milliseconds. Those of the same moment share a packet, and so a delay. */
    void send(int time, MotionEvent event) {
        if (time != packetTime) {
            packetTime = time;
            packetDue = time + DELAY + random.nextInt(2 * quality.jitter + 1) - quality.jitter;
        }
        if (!(event instanceof PositionUpdate) || random.nextDouble() >= quality.loss) {
            inFlight.add(new InFlight(packetDue, event));
        }
    }

    /** Hands over what has arrived by a time in milliseconds. */
    void deliver(int time, Consumer<MotionEvent> receiver) {
        while (!inFlight.isEmpty() && inFlight.peek().due() <= time) {
            receiver.accept(inFlight.remove().event());
        }
    }
}
