package ac.motion.dat.internal.record;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.HookType;
import java.util.ArrayList;
import java.util.List;

/** One of the hooks that follow a pose. Its values are checked only when it is put to use. */
public final class StoredHook {
    private static final int FIRST_GFX_OBJ = 0x01000000;

    private final HookType type;
    private final int direction;
    private final double[] values;

    private StoredHook(HookType type, int direction, double[] values) {
        this.type = type;
        this.direction = direction;
        this.values = values;
    }

    static List<StoredHook> readList(RecordReader in) {
        return in.list("hooks", 8, () -> read(in));
    }

    public AnimationHook toHook() {
        return AnimationHook.of(type, direction, values);
    }

    /** Shows the values only of the types that bear on motion and its timing. */
    Object describe(int frame) {
        Tree tree = new Tree().put("frame", frame).put("type", type.code()).put("dir", direction);
        boolean shown = switch (type) {
            case SOUND_TABLE, ATTACK, ETHEREAL, SCALE, SET_OMEGA -> true;
            default -> false;
        };
        if (shown) {
            List<Object> numbers = new ArrayList<>();
            for (int i = 0; i < values.length; i++) {
                numbers.add(type.isFloat(i) ? Tree.number((float) values[i]) : Integer.valueOf((int) values[i]));
            }
            tree.put("values", numbers);
        }
        return tree.build();
    }

    private static StoredHook read(RecordReader in) {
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
        return new StoredHook(type, direction, values);
    }
}
