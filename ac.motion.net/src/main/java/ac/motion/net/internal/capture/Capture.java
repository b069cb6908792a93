package ac.motion.net.internal.capture;

import ac.motion.api.spi.EventSink;
import ac.motion.net.internal.message.CommandCodec;
import ac.motion.net.internal.message.MessageDecoder;
import ac.motion.net.internal.packet.ChecksumVerifier;
import ac.motion.net.internal.packet.Origin;
import ac.motion.net.internal.packet.Packet;
import ac.motion.net.internal.packet.PacketDecoder;
import ac.motion.net.internal.packet.Route;
import ac.motion.net.internal.wire.BadInput;
import ac.motion.net.internal.wire.Drop;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One capture being decoded, with state of its own. It reads one record ahead, by which the clock judges a timestamp. */
final class Capture {
    private final CaptureRecords reader;
    private final CaptureClock clock;
    private final Report report;
    private final ClientFilter filter;
    private final ChecksumVerifier checksums = new ChecksumVerifier();
    private final PacketDecoder packets;
    private final MessageDecoder messages;
    private CaptureRecord current = new CaptureRecord();
    private CaptureRecord ahead = new CaptureRecord();
    private long number;
    private boolean hasAhead;
    private @Nullable IOException damage;

    Capture(
            CaptureRecords reader,
            CaptureClock clock,
            ClientFilter filter,
            CommandCodec commands,
            EventSink sink,
            Report report)
            throws Refusal {
        this.reader = reader;
        this.clock = clock;
        this.filter = filter;
        this.report = report;
        packets = new PacketDecoder(sink);
        messages = new MessageDecoder(sink, commands);
        clock.splice();
        readAhead();
    }

    /** Decodes the next record, or winds up and returns false if there is none. */
    boolean step() throws Refusal {
        report.at(++number);
        if (!hasAhead) {
            if (damage != null) {
                report.damage(damage);
            }
            report.at(0);
            packets.finish();
            return false;
        }
        CaptureRecord spare = current;
        current = ahead;
        ahead = spare;
        readAhead();
        report.countRecord();
        clock.advance(current.nanos, hasAhead ? ahead.nanos : current.nanos);
        try {
            Datagram datagram = Datagram.in(current);
            ClientFilter.Routed routed = datagram == null ? null : filter.pick(current.data, datagram);
            if (routed != null) {
                decode(routed.packet(), routed.route());
            }
        } catch (BadInput bad) {
            report.drop(bad.reason().phrase(), bad.detail());
        }
        return true;
    }

    private void decode(Packet packet, Route route) {
        report.countPacket();
        // Tools that edit captures seldom mend checksums, and no second copy will come, so the packet is still used.
        if (checksums.verify(packet, route) == ChecksumVerifier.Verdict.BAD) {
            report.warn(
                    "checksum", "a packet's checksum is wrong, so it is damaged or edited; it is read all the same");
        }
        boolean isNew = packets.decode(packet, route, message -> {
            report.countMessage();
            if (route.origin() == Origin.SERVER) {
                messages.fromServer(message, clock.seconds());
            } else {
                messages.fromClient(message);
            }
        });
        if (!isNew) {
            report.count(Drop.DUPLICATE.phrase());
        }
    }

    private void readAhead() throws Refusal {
        hasAhead = false;
        try {
            hasAhead = reader.read(ahead);
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException failure) {
            damage = failure;
        }
    }
}
