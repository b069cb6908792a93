package ac.motion.fuzz;

import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Skills;
import ac.motion.api.spi.Decoder;
import ac.motion.net.CommandNumbering;
import ac.motion.net.GameMessage;
import ac.motion.net.MessageEncoder;
import ac.motion.net.MessageTransport;
import ac.motion.net.PlayerConnection;
import ac.motion.net.internal.message.Opcode;
import ac.motion.net.internal.packet.Origin;
import ac.motion.net.internal.packet.Packet;
import ac.motion.net.internal.packet.PacketDecoder;
import ac.motion.net.internal.packet.PacketRoute;
import ac.motion.net.internal.skills.SkillTracker;
import ac.motion.net.internal.wire.LittleEndian;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Takes the input as whole messages, and checks that each event's own encoding decodes and encodes alike. */
public final class MessageFuzzer {
    private static final MessageEncoder ENCODER = new MessageEncoder();

    private MessageFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        WireInputs.feed(input, new MessageTransport(CommandNumbering.CLIENT_2013), event -> {});
        WireInputs.feed(input, new MessageTransport(), event -> {
            if (!(event instanceof Skills)) {
                expectStableEncoding(event);
            }
        });
    }

    /** One message of each opcode and length, after the PlayerDescription if it is about the player's qualities. */
    public static List<byte[]> seeds(Path fixtures) throws IOException {
        Map<String, byte[]> kinds = new LinkedHashMap<>();
        PacketDecoder packets = new PacketDecoder(event -> {});
        for (byte[] datagram : WireInputs.plazaDatagrams(fixtures)) {
            packets.decode(
                    Packet.parse(datagram, 0, datagram.length), new PacketRoute(null, 0, Origin.UNKNOWN), reader -> {
                        byte[] message = new byte[reader.remaining()];
                        for (int i = 0; i < message.length; i++) {
                            message[i] = (byte) reader.u8();
                        }
                        kinds.putIfAbsent(LittleEndian.i32(message, 0) + " " + message.length, message);
                    });
        }
        byte[] description = kinds.values().stream()
                .filter(message -> LittleEndian.i32(message, 0) == Opcode.GAME_EVENT
                        && LittleEndian.i32(message, 12) == SkillTracker.PLAYER_DESCRIPTION)
                .findFirst()
                .orElseThrow();
        List<byte[]> seeds = new ArrayList<>();
        for (byte[] message : kinds.values()) {
            int opcode = LittleEndian.i32(message, 0);
            boolean isQuality = opcode < 0x1000 || opcode == Opcode.GAME_EVENT;
            byte[] before =
                    isQuality ? description : ENCODER.encode(LocalPlayer.of(1)).toBytes(0);
            seeds.add(WireInputs.join(List.of(before, message)));
        }
        return seeds;
    }

    private static void expectStableEncoding(MotionEvent event) {
        GameMessage first = ENCODER.encode(event);
        List<GameMessage> again = new ArrayList<>();
        try (Decoder decoder = new MessageTransport().open(decoded -> again.add(ENCODER.encode(decoded)))) {
            decoder.decode(
                    ByteBuffer.wrap(first.toBytes(1)), first.isAction() ? new PlayerConnection(event.id()) : null);
        }
        if (!again.equals(List.of(first))) {
            throw new AssertionError(event + " does not survive its own encoding");
        }
    }
}
