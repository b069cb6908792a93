package ac.motion.net.internal.capture;

import ac.motion.api.event.Clear;
import ac.motion.api.spi.EventSink;
import ac.motion.net.internal.message.CommandCodec;
import ac.motion.net.internal.message.MessageDecoder;
import ac.motion.net.internal.packet.ChecksumVerifier;
import ac.motion.net.internal.packet.Origin;
import ac.motion.net.internal.packet.Packet;
import ac.motion.net.internal.packet.PacketDecoder;
import ac.motion.net.internal.packet.PacketRoute;
import ac.motion.net.internal.wire.BadInput;
import ac.motion.net.internal.wire.Drop;
import java.io.IOException;

/** One capture being decoded, with state of its own. */
final class Capture {
    private final UpcomingRecords records;
    private final CaptureClock clock;
    private final Report report;
    private final ClientFilter filter;
    private final CommandCodec commands;
    private final EventSink sink;
    private ChecksumVerifier checksums = new ChecksumVerifier();
    private PacketDecoder packets;
    private MessageDecoder messages;
    private long number;

    /** The client has logged in again, and the world still holds what its earlier login saw. */
    private boolean worldIsStale;

    Capture(
            CaptureRecords reader,
            CaptureClock clock,
            WantedTraffic wanted,
            CommandCodec commands,
            EventSink sink,
            Report report)
            throws Refusal {
        this.clock = clock;
        this.report = report;
        this.commands = commands;
        this.sink = sink;
        packets = new PacketDecoder(sink);
        messages = new MessageDecoder(sink, commands);
        clock.splice();
        records = new UpcomingRecords(reader);
        filter = new ClientFilter(wanted, records, report);
    }

    /** Decodes the next record, or winds up and returns false if there is none. */
    boolean step() throws Refusal {
        report.at(++number);
        CaptureRecord current = records.next();
        if (current == null) {
            IOException damage = records.damage();
            if (damage != null) {
                report.damage(damage);
            }
            report.at(0);
            packets.finish();
            return false;
        }
        report.countRecord();
        clock.advance(current.nanos, records.followingNanos());
        try {
            Datagram datagram = Datagram.in(current);
            ClientFilter.Routed routed = datagram == null ? null : filter.pick(current.data, datagram);
            if (routed != null) {
                if (routed.isNewLogin()) {
                    forgetLogin();
                }
                decode(routed.packet(), routed.route());
            }
        } catch (BadInput bad) {
            report.drop(bad.reason().phrase(), bad.detail());
        }
        return true;
    }

    private void decode(Packet packet, PacketRoute route) {
        report.countPacket();
        // Tools that edit captures seldom mend checksums, and no second copy will come, so the packet is still used.
        if (checksums.verify(packet, route) == ChecksumVerifier.Verdict.BAD) {
            report.warn(
                    "checksum", "a packet's checksum is wrong, so it is damaged or edited; it is read all the same");
        }
        boolean isNew = packets.decode(packet, route, message -> {
            report.countMessage();
            if (worldIsStale) {
                worldIsStale = false;
                sink.accept(Clear.of());
            }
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

    /** The world is cleared only at the first message, since a launcher's knock also looks like a login. */
    private void forgetLogin() {
        packets.finish();
        checksums = new ChecksumVerifier();
        packets = new PacketDecoder(sink);
        messages = new MessageDecoder(sink, commands);
        worldIsStale = true;
    }
}
