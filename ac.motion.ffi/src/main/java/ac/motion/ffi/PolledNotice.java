package ac.motion.ffi;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import java.nio.ByteBuffer;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One {@code acm_notice} that waits to be polled. It is used again afterwards. */
final class PolledNotice {
    static final int BYTES = 340;

    private static final int VALUE_COUNT = 10;
    private static final int TEXT_BYTES = 256;
    private static final Pose NOWHERE = new Pose();

    /** {@code acm_notice_kind}, in the order of its numbers. */
    enum Kind {
        OVERFLOW,
        WARNING,
        CREATED,
        PRESENCE_CHANGED,
        REMOVED,
        LEFT_GROUND,
        HIT_GROUND,
        TELEPORTED,
        ENTERED_PORTAL_SPACE,
        LEFT_PORTAL_SPACE,
        COLLISION_BEGAN,
        COLLISION_ENDED,
        HIT_ENVIRONMENT,
        HOOK,
        STRUCK,
        MOTION_FINISHED,
        ORDER_FINISHED,
        JUMP_REFUSED,
        FOUND,
        ENTERED_VIEW,
        LEFT_VIEW;

        @SuppressWarnings("EnumOrdinal") // HeaderTest holds the order to the header.
        int number() {
            return ordinal();
        }
    }

    private final Vector3f velocity = new Vector3f();
    private Kind kind = Kind.OVERFLOW;
    private int id;
    private int other;
    private int code;
    private @Nullable Position position;
    private @Nullable AnimationHook hook;
    private String text = "";

    PolledNotice reset(Kind kind, int id) {
        this.kind = kind;
        this.id = id;
        other = 0;
        code = 0;
        velocity.zero();
        position = null;
        hook = null;
        text = "";
        return this;
    }

    PolledNotice other(int other) {
        this.other = other;
        return this;
    }

    PolledNotice code(int code) {
        this.code = code;
        return this;
    }

    PolledNotice text(String text) {
        this.text = text;
        return this;
    }

    void velocity(Vector3fc velocity) {
        this.velocity.set(velocity);
    }

    void position(Position position) {
        this.position = position;
    }

    void hook(AnimationHook hook) {
        this.hook = hook;
    }

    void putInto(ByteBuffer out) {
        out.putInt(kind.number()).putInt(id).putInt(other).putInt(code);
        ValueStructs.putVector(out, velocity);
        ValueStructs.putPoint(out, position == null ? NOWHERE : position);
        for (int i = 0; i < VALUE_COUNT; i++) {
            out.putInt(hook != null && i < hook.valueCount() ? bitsOf(hook, i) : 0);
        }
        ValueStructs.putText(out, text, TEXT_BYTES);
    }

    private static int bitsOf(AnimationHook hook, int index) {
        return hook.type().isFloat(index) ? Float.floatToRawIntBits(hook.floatValue(index)) : hook.intValue(index);
    }
}
