package ac.motion.dat.internal.record;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.HookType;
import java.util.ArrayList;
import java.util.List;

/** Reads the list of hooks that follows each pose. */
final class Hooks {
    private static final int FIRST_GFX_OBJ = 0x01000000;

    private Hooks() {}

    static List<AnimationHook> read(RecordReader in) {
        return in.list("hooks", 8, () -> hook(in));
    }

    /** Shows the values only of the types that bear on motion and its timing. */
    static Object describe(int frame, AnimationHook hook) {
        HookType type = hook.type();
        Tree tree = new Tree().put("frame", frame).put("type", type.code()).put("dir", hook.direction());
        boolean shown = switch (type) {
            case SOUND_TABLE, ATTACK, ETHEREAL, SCALE, SET_OMEGA -> true;
            default -> false;
        };
        if (shown) {
            List<Object> values = new ArrayList<>();
            for (int i = 0; i < hook.valueCount(); i++) {
                values.add(type.isFloat(i) ? Tree.number(hook.floatValue(i)) : Integer.valueOf(hook.intValue(i)));
            }
            tree.put("values", values);
        }
        return tree.build();
    }

    private static AnimationHook hook(RecordReader in) {
        int code = in.i32();
        HookType type = HookType.ofCode(code);
        if (type == null) {
            throw in.damage("it has a hook of the unknown type " + Integer.toUnsignedLong(code));
        }
        int direction = in.i32();
        double[] values = new double[type.valueCount()];
        if (type == HookType.REPLACE_OBJECT) {
            values[0] = in.u8();
            values[1] = in.shortId(FIRST_GFX_OBJ);
        } else {
            for (int i = 0; i < values.length; i++) {
                values[i] = type.isFloat(i) ? (double) in.f32() : (double) in.i32();
            }
        }
        in.align();
        return AnimationHook.of(type, direction, values);
    }
}
