package com.example.emulator;

import ac.motion.api.event.PositionReport;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.EventSink;
import ac.motion.api.spi.TransportDecoder;
import com.google.auto.service.AutoService;
import java.nio.ByteBuffer;

/** Reads this server's only packet, a client's position: a cell, then x, y, z and a heading, all big-endian. */
@AutoService(TransportDecoder.class)
public final class ReportDecoder implements TransportDecoder {
    static final String ID = "reports";

    private static final int BYTES = 20;

    /** What a client sends. */
    static byte[] encode(PositionView at) {
        return ByteBuffer.allocate(BYTES)
                .putInt(at.cell())
                .putFloat(at.x())
                .putFloat(at.y())
                .putFloat(at.z())
                .putFloat(at.heading())
                .array();
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Decoder open(EventSink sink) {
        return (bytes, source) -> {
            if (!(source instanceof Login login)) {
                sink.dropped("no login", "a packet came from " + source);
            } else if (bytes.remaining() != BYTES) {
                sink.dropped("wrong length", "a packet has " + bytes.remaining() + " bytes, not " + BYTES);
            } else {
                read(bytes.slice(), login.player(), sink);
            }
        };
    }

    private static void read(ByteBuffer in, int player, EventSink sink) {
        Position position;
        try {
            position = Position.of(in.getInt(), in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat());
        } catch (IllegalArgumentException e) {
            sink.dropped("impossible position", String.valueOf(e.getMessage()));
            return;
        }
        sink.accept(PositionReport.of(player, position, true));
    }
}
