package ac.motion.ffi;

import ac.motion.api.event.MotionEvent;
import ac.motion.net.MessageEncoder;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.IdentityHashMap;

/** The game messages that wait for the host to send them. None is ever dropped. */
final class MessageQueue {
    private static final int MOST_WAITING = 1_000_000;

    private final MessageEncoder encoder = new MessageEncoder();
    private final ArrayDeque<Addressed> waiting = new ArrayDeque<>();

    /** Views give many clients one event object, which is encoded once. */
    private final IdentityHashMap<MotionEvent, ByteBuffer> encoded = new IdentityHashMap<>();

    private int actions;

    /** The message is the buffer's bytes up to its position. */
    private record Addressed(int player, ByteBuffer message) {}

    void addForServer(MotionEvent event) {
        waiting.add(new Addressed(0, encode(event, ++actions)));
    }

    void addForClient(int player, MotionEvent event) {
        waiting.add(new Addressed(player, encoded.computeIfAbsent(event, shared -> encode(shared, 0))));
    }

    /** The views have sent this frame's changes. */
    void endFrame() {
        if (!encoded.isEmpty()) {
            encoded.clear();
        }
    }

    void requireRoom() {
        if (waiting.size() >= MOST_WAITING) {
            throw new IllegalStateException("a million messages wait; take them with acm_poll_message");
        }
    }

    void poll(ForeignCall call) {
        long player = call.pointer("player");
        long bytes = call.int64();
        long capacity = call.capacityOf(bytes, "bytes");
        Addressed oldest = waiting.peek();
        int length = oldest == null ? 0 : oldest.message().position();
        call.give(call.pointer("length"), call.result().putLong(length));
        call.give(player, call.result().putInt(oldest == null ? 0 : oldest.player()));
        if (length > capacity) {
            throw new CallFailure(
                    CallStatus.SHORT_BUFFER, "the message has " + length + " bytes, but the buffer holds " + capacity);
        }
        if (oldest != null) {
            call.give(bytes, waiting.remove().message());
        }
    }

    private ByteBuffer encode(MotionEvent event, int order) {
        byte[] bytes = encoder.encode(event).toBytes(order);
        return ByteBuffer.wrap(bytes).position(bytes.length);
    }
}
