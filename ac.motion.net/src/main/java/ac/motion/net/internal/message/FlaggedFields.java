package ac.motion.net.internal.message;

import ac.motion.net.internal.wire.WireWriter;
import java.util.function.Consumer;

/** Writes optional fields, each only if it differs from its default, and the flags that say which are there. */
final class FlaggedFields {
    private final WireWriter fields = new WireWriter();
    private int flags;

    FlaggedFields add(int flag, boolean present, Consumer<WireWriter> field) {
        if (present) {
            flags |= flag;
            field.accept(fields);
        }
        return this;
    }

    FlaggedFields addInt(int flag, int value, int absent) {
        return add(flag, value != absent, out -> out.i32(value));
    }

    FlaggedFields addFloat(int flag, float value, float absent) {
        return add(flag, value != absent, out -> out.f32(value));
    }

    int flags() {
        return flags;
    }

    byte[] fields() {
        return fields.toBytes();
    }
}
