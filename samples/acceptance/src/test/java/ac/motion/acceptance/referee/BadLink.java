package ac.motion.acceptance.referee;

import ac.motion.api.event.MotionEvent;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** One direction of a link that keeps its messages in order, delays them unevenly, loses some, and now and then stalls. */
final class BadLink {
    private static final double LATENCY = 0.05;
    private static final double JITTER = 0.15;
    private static final double LONGEST_STALL = 1.5;
    private static final double SECONDS_BETWEEN_STALLS = 20;

    private final SplittableRandom random;
    private final double loss;
    private final Queue<Parcel> underWay = new ArrayDeque<>();
    private double stallFrom;
    private double stallUntil;

    BadLink(SplittableRandom random, double loss) {
        this.random = random;
        this.loss = loss;
    }

    void send(double now, MotionEvent event) {
        if (random.nextDouble() >= loss) {
            underWay.add(new Parcel(now + LATENCY + JITTER * random.nextDouble(), event));
        }
    }

    void deliver(double now, Consumer<MotionEvent> receiver) {
        if (now >= stallUntil) {
            stallFrom = now + random.nextDouble(0.1, 2 * SECONDS_BETWEEN_STALLS);
            stallUntil = stallFrom + random.nextDouble(0.3, LONGEST_STALL);
        }
        while (now < stallFrom && !underWay.isEmpty() && underWay.peek().due() <= now) {
            receiver.accept(underWay.remove().event());
        }
    }

    private record Parcel(double due, MotionEvent event) {}
}
