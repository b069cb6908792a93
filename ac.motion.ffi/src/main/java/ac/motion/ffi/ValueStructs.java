package ac.motion.ffi;

import ac.motion.api.space.FrameView;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import org.joml.Vector3fc;

/** Reads and writes the small values that the header's structs are made of. */
final class ValueStructs {
    static final int POINT_BYTES = 16;
    static final int ROTATION_BYTES = 16;

    private static final int CELL_IN_LANDBLOCK = 0xFFFF;

    private ValueStructs() {}

    /** An {@code acm_point} as the caller gave it, which is checked only if it is used. */
    record GivenPoint(int cell, float x, float y, float z) {
        static GivenPoint read(ByteBuffer in) {
            return new GivenPoint(in.getInt(), in.getFloat(), in.getFloat(), in.getFloat());
        }

        static GivenPoint take(ForeignCall call, String name) {
            return read(call.value(name, POINT_BYTES));
        }

        Position position() {
            return facing(0);
        }

        Position facing(float heading) {
            return cell != 0 && (cell & CELL_IN_LANDBLOCK) == 0
                    ? Position.outdoors(cell, x, y, z, heading)
                    : Position.of(cell, x, y, z, heading);
        }
    }

    /** A field in which 0 means the default. */
    static float or(float given, float byDefault) {
        return given == 0 ? byDefault : given;
    }

    static int or(int given, int byDefault) {
        return given == 0 ? byDefault : given;
    }

    /** Refuses flags that are not among the lowest so many bits. */
    static int bits(String name, int given, int known) {
        if (given >>> known != 0) {
            throw new IllegalArgumentException(
                    name + " is 0x" + Integer.toHexString(given) + ", which has an unknown bit");
        }
        return given;
    }

    static void putPoint(ByteBuffer out, PositionView point) {
        out.putInt(point.cell()).putFloat(point.x()).putFloat(point.y()).putFloat(point.z());
    }

    static void putRotation(ByteBuffer out, FrameView frame) {
        out.putFloat(frame.qw()).putFloat(frame.qx()).putFloat(frame.qy()).putFloat(frame.qz());
    }

    static void putVector(ByteBuffer out, Vector3fc vector) {
        out.putFloat(vector.x()).putFloat(vector.y()).putFloat(vector.z());
    }

    /** Puts whole characters, and a 0, in at most so many bytes. */
    static ByteBuffer putText(ByteBuffer out, String text, int bytes) {
        if (!text.isEmpty()) {
            out.limit(out.position() + bytes - 1);
            StandardCharsets.UTF_8
                    .newEncoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .encode(CharBuffer.wrap(text), out, true);
            out.limit(out.capacity());
        }
        return out.put((byte) 0);
    }
}
