package ac.motion.net.internal.packet;

import ac.motion.api.spi.EventSink;
import ac.motion.net.internal.wire.Drop;
import ac.motion.net.internal.wire.WireLimits;
import ac.motion.net.internal.wire.WireReader;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers the parts of messages, in any order, within fixed bounds. The oldest unfinished message gives way. */
final class Reassembler {
    /** About what it costs to hold a part, besides its bytes. */
    private static final int PART_OVERHEAD = 80;

    private final EventSink sink;
    private final Map<Key, Unfinished> unfinished = new LinkedHashMap<>();
    private int heldBytes;

    private record Key(Object connection, long messageId) {}

    private static final class Unfinished {
        final int count;
        final SortedMap<Integer, byte[]> parts = new TreeMap<>();
        int bytes;

        Unfinished(int count) {
            this.count = count;
        }
    }

    Reassembler(EventSink sink) {
        this.sink = sink;
    }

    /** Takes a part that came by a connection, and returns its message if that is now whole. */
    @Nullable
    WireReader add(Object connection, Fragment fragment) {
        int count = fragment.count();
        if (count == 1) {
            return fragment.reader();
        }
        if ((count - 1) * Fragment.FULL_BYTES >= WireLimits.MESSAGE_BYTES) {
            refuseAsTooLong(count);
            return null;
        }
        Key key = new Key(connection, fragment.messageId());
        Unfinished message = unfinished.computeIfAbsent(key, absent -> new Unfinished(count));
        if (message.count != count) {
            Drop.MALFORMED_FRAGMENT.report(
                    sink, "one fragment says that its message has " + message.count + " parts, another " + count);
            return null;
        }
        byte[] part = fragment.copy();
        if (message.parts.putIfAbsent(fragment.part(), part) != null) {
            return null;
        }
        message.bytes += part.length;
        heldBytes += part.length + PART_OVERHEAD;
        if (message.bytes > WireLimits.MESSAGE_BYTES) {
            release(key, message);
            refuseAsTooLong(count);
            return null;
        }
        if (message.parts.size() == count) {
            release(key, message);
            return join(message);
        }
        while (unfinished.size() > WireLimits.UNFINISHED_MESSAGES || heldBytes > WireLimits.UNFINISHED_BYTES) {
            abandonOldest("when newer ones needed its room");
        }
        return null;
    }

    /** Gives up on every message that is still unfinished. */
    void finish() {
        while (!unfinished.isEmpty()) {
            abandonOldest("at the end");
        }
    }

    private void abandonOldest(String when) {
        Map.Entry<Key, Unfinished> oldest = unfinished.entrySet().iterator().next();
        Unfinished message = oldest.getValue();
        release(oldest.getKey(), message);
        Drop.UNFINISHED.report(
                sink, "a message had only " + message.parts.size() + " of its " + message.count + " parts " + when);
    }

    private void release(Key key, Unfinished message) {
        unfinished.remove(key);
        heldBytes -= message.bytes + message.parts.size() * PART_OVERHEAD;
    }

    private void refuseAsTooLong(int count) {
        Drop.OVER_LIMIT.report(
                sink,
                "a message of " + count + " parts is longer than the limit of " + WireLimits.MESSAGE_BYTES + " bytes");
    }

    private static WireReader join(Unfinished message) {
        ByteBuffer whole = ByteBuffer.allocate(message.bytes);
        message.parts.values().forEach(whole::put);
        return new WireReader(whole.array(), 0, message.bytes);
    }
}
