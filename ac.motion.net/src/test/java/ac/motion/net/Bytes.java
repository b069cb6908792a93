package ac.motion.net;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes messages, packets and captures field by field. */
final class Bytes {
    static final InetSocketAddress CLIENT = new InetSocketAddress("192.0.2.1", 12345);
    static final InetSocketAddress SERVER = new InetSocketAddress("203.0.113.10", 9001);

    private Bytes() {}

    /** Joins values, each in the little-endian form of its own type. */
    static byte[] of(Object... values) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (Object value : values) {
            ByteBuffer field = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN);
            if (value instanceof byte[] bytes) {
                out.writeBytes(bytes);
            } else if (value instanceof Byte number) {
                field.put(number);
            } else if (value instanceof Short number) {
                field.putShort(number);
            } else if (value instanceof Float number) {
                field.putFloat(number);
            } else if (value instanceof Double number) {
                field.putDouble(number);
            } else {
                field.putInt((Integer) value);
            }
            out.write(field.array(), 0, field.position());
        }
        return out.toByteArray();
    }

    static short u16(int value) {
        return (short) value;
    }

    static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replaceAll("\\s", ""));
    }

    /** A copy with some bytes replaced. */
    static byte[] patched(byte[] bytes, int at, Object value) {
        byte[] copy = bytes.clone();
        ByteBuffer.wrap(copy).put(at, of(value));
        return copy;
    }

    /** A DeleteObject, whose id serves as a label. */
    static byte[] delete(int id) {
        return of(0xF747, id, 0);
    }

    static byte[] fragment(int number, int count, int part, byte[] data) {
        return of(number, 0x03000000, u16(count), u16(16 + data.length), u16(part), u16(10), data);
    }

    static byte[] packet(int sequence, int flags, int sender, byte[] payload) {
        return of(sequence, flags, 0, u16(sender), u16(0), u16(payload.length), u16(1), payload);
    }

    static byte[] packet(int sequence, byte[]... fragments) {
        return packet(sequence, 0x6, 11, of((Object[]) fragments));
    }

    /** A packet that deletes the entity whose id is its sequence number. */
    static byte[] deletion(int sequence) {
        return packet(sequence, fragment(sequence, 1, 0, delete(sequence)));
    }

    static byte[] connectRequest(int sender, int seed) {
        return packet(0, 0x40000, sender, of(0.0, 0, 0, 5, seed, seed, 0));
    }

    /** An IPv4 and UDP frame with no link header. */
    static byte[] frame(InetSocketAddress from, InetSocketAddress to, byte[] datagram) {
        return ByteBuffer.allocate(28 + datagram.length)
                .put(0, (byte) 0x45)
                .put(9, (byte) 17)
                .position(12)
                .put(from.getAddress().getAddress())
                .put(to.getAddress().getAddress())
                .putShort(u16(from.getPort()))
                .putShort(u16(to.getPort()))
                .putShort(u16(8 + datagram.length))
                .putShort(u16(0))
                .put(datagram)
                .array();
    }

    static byte[] frame(int deleted) {
        return frame(SERVER, CLIENT, deletion(deleted));
    }

    static byte[] record(int seconds, byte[] frame) {
        return of(seconds, 0, frame.length, frame.length, frame);
    }

    static byte[] pcap(byte[]... records) {
        return of(0xA1B2C3D4, 0x00040002, 0, 0, 0xFFFF, 101, of((Object[]) records));
    }

    /** A capture that deletes these entities, one a second. */
    static byte[] pcapOf(int... deleted) {
        return pcap(IntStream.range(0, deleted.length)
                .mapToObj(i -> record(i, frame(deleted[i])))
                .toArray(byte[][]::new));
    }

    static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(out)) {
            gzip.write(content);
        }
        return out.toByteArray();
    }

    /** A zip of names and contents, in turn. */
    static byte[] zip(Object... entries) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry((String) entries[i]));
                zip.write((byte[]) entries[i + 1]);
            }
        }
        return out.toByteArray();
    }
}
