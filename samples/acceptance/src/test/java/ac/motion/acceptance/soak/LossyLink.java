package ac.motion.acceptance.soak;

import ac.motion.api.entity.Transport;
import ac.motion.api.event.MotionEvent;
import ac.motion.net.MessageEncoder;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;

/**
 * One direction of a connection that carries encoded messages late and unevenly. As in the game, a lost message is sent
 * again, and those behind it wait for it.
 */
final class LossyLink {
    private static final double LOSS = 0.05;
    private static final double RESEND_SECONDS = 0.4;

    private final MessageEncoder encoder = new MessageEncoder();
    private final Queue<InFlight> inFlight = new ArrayDeque<>();
    private final Random random;
    private final double delay;
    private final Transport receiver;
    private final SocketAddress sender;

    LossyLink(Random random, Transport receiver, SocketAddress sender) {
        this.random = random;
        this.receiver = receiver;
        this.sender = sender;
        delay = random.nextDouble(0.01, 0.15);
    }

    void send(double now, MotionEvent event) {
        double lateness = delay * random.nextDouble(0.6, 1.4) + (random.nextDouble() < LOSS ? RESEND_SECONDS : 0);
        inFlight.add(new InFlight(now + lateness, encoder.encode(event).toBytes(1)));
    }

    void deliverUntil(double now) {
        while (!inFlight.isEmpty() && inFlight.peek().arrival() <= now) {
            receiver.accept(ByteBuffer.wrap(inFlight.remove().bytes()), sender);
        }
    }

    private record InFlight(double arrival, byte[] bytes) {}
}
